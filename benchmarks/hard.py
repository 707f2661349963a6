"""Measures `hard`: `python benchmarks/hard.py [strength|speed]`."""

import argparse
import sys
import time
from statistics import fmean

from _matches import percent, play

import torreon
from torreon.bots import Generator, policy_for
from torreon.bots.hard import evaluator_for

MOST_LOSS = 0.00005
# None of the fitting's games has this seed.
SEED = 1000
DEALS = 200

SOLVED = [
    torreon.load("three-towers"),
    torreon.load("three-towers", "no-dead-ends"),
    torreon.load("three-towers", "quick"),
    torreon.load("towers", "short"),
]
UNSOLVED = [
    torreon.load("three-towers", "zombie"),
    torreon.load("three-towers", "three-players"),
    torreon.load("three-towers", sides=12, height=4),
    torreon.load("towers"),
    torreon.load("towers", "three-players"),
    torreon.load("towers", towers=4, dice=4, markers=16),
]
LARGEST = [
    torreon.load("three-towers", sides=12),
    torreon.load("three-towers", players=6, swap="any", zombie=True, sides=20),
    torreon.load("three-towers", players=6, sides=20, height=6, towers=6, plots=8, swap="any"),
    torreon.load("towers", players=8, towers=8, markers=200, dice=5, defence=1),
    torreon.load("towers", players=8, towers=8, markers=20, dice=5, defence=2),
]


def decisions(game, level, solution):
    """For each set of dice, the level's real decisions against `perfect` and what they cost."""
    perfect, policy = (policy_for(each, game, solution) for each in ("perfect", level))
    for number in range(DEALS):
        made = []

        def watched(state, generator, made=made):
            move, chances = policy(state, generator), solution.move_chances(state)
            made.append((state, max(chances.values()) - chances[move]))
            return move

        for policies in ([watched, perfect], [perfect, watched]):
            list(play(game, policies, SEED, number))
        yield made


def strength():
    print("| variant | level | lost a decision | score against perfect |\n|---|---|---|---|")
    for game in SOLVED:
        for level in ("medium", "hard"):
            deals = list(decisions(game, level, torreon.solve(game)))
            scores = [0.5 - sum(loss for _, loss in made) / 2 for made in deals]
            mean = fmean(loss for made in deals for _, loss in made)
            print(f"| {game} | {level} | {mean:.6f} | {percent(scores, 2)} |", flush=True)
        if game == SOLVED[0]:
            standard_loss = mean
    if standard_loss > MOST_LOSS:
        sys.exit(f"In the standard game, hard should give up at most {MOST_LOSS} a decision.")


def speed():
    """Processor time, in two games that start with nothing remembered."""
    print("| variant | mean ms | slowest ms | times medium's mean |\n|---|---|---|---|")
    for game in SOLVED + UNSOLVED + LARGEST:
        medium = policy_for("medium", game)
        games = [play(game, [medium] * game.players, SEED, number) for number in range(2)]
        states = [state for states in games for state in states if len(state.moves()) > 1]
        states = states[:: len(states) // 300 + 1]
        evaluator_for.cache_clear()
        times, peer = timings(policy_for("hard", game), states), timings(medium, states)
        ratio = fmean(times) / fmean(peer)
        print(f"| {game} | {fmean(times):.1f} | {max(times):.0f} | {ratio:.0f} |", flush=True)


def timings(policy, states):
    times = []
    for state in states:
        start = time.process_time()
        policy(state, Generator(SEED))
        times.append(1000 * (time.process_time() - start))
    return times


if __name__ == "__main__":
    parts = {"strength": strength, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()
        print()
