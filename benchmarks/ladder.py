"""Shows that each level beats the one below it: `python benchmarks/ladder.py [PART ...]`.

It prints Markdown tables, and fails if any rung's interval reaches down to a fair share.
"""

import argparse
import sys
from statistics import median

from _matches import at_a_glance, interval, match, percent

import torreon
from torreon.bots import LEVELS, policy_for
from torreon.bots.simple import strategies

VARIANTS = {
    "three-towers": torreon.load("three-towers"),
    "three-towers-zombie": torreon.load("three-towers", "zombie"),
    "three-towers-three": torreon.load("three-towers", "three-players"),
    "towers": torreon.load("towers"),
    "towers-short": torreon.load("towers", "short"),
    "towers-three": torreon.load("towers", "three-players"),
}
SOLVED = ("three-towers", "towers-short")
PUBLISHED = "as-published"

# `gentle` is made to lose to beginners, and need not beat `random`.
RUNGS = [
    ("random", "easy"),
    ("gentle", "easy"),
    ("easy", "medium"),
    ("medium", "hard"),
    ("hard", "perfect"),
]

# The lab plays the lower levels compiled, so their rungs simply count many games.
COMPILED, COMPILED_GAMES = ("easy", "medium"), 30_000
# Sets of dice for the upper rungs. Each set is played once from every seat.
DEALS = {"hard": 100, "perfect": 150}
PUBLISHED_DEALS = 50


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def counted(game, level, lower):
    """The challenger's score, the half-width of its interval, and the games."""
    seats = [level] + [lower] * (game.players - 1)
    [found] = torreon.simulate(game, seats, COMPILED_GAMES, workers=1)
    margin = (found["skill_wins_high"] - found["skill_wins_low"]) / 2
    return found["skill_wins"], margin, COMPILED_GAMES


def judged(game, level, lower, solution):
    """The same, from fewer games with their luck taken out."""
    challenger, rival = (policy_for(each, game, solution) for each in (level, lower))
    judge = solution.chance if solution else at_a_glance
    result = match(game, challenger, rival, DEALS[level], judge)
    return *interval(result.scores), len(result.rounds)


def climb(name):
    """Prints a variant's rungs, and tells whether all of them hold."""
    game = VARIANTS[name]
    solution = torreon.solve(game) if name in SOLVED else None
    holds = True
    for lower, level in RUNGS if solution else RUNGS[:-1]:
        if level in COMPILED:
            score, margin, games = counted(game, level, lower)
        else:
            score, margin, games = judged(game, level, lower, solution)
        digits = 3 if level == "perfect" else 1
        row(name, f"{level} v {lower}", f"{score:.{digits}%} ± {100 * margin:.{digits}f}", games)
        holds &= score - margin > 1 / game.players
    return holds


def as_published():
    """Towers need not end, so these count games as they fell."""
    game = torreon.load("towers")
    hard = policy_for("hard", game)
    rivals = {name: strategy.policy for name, strategy in strategies(game).items()}
    rivals |= {level: policy_for(level, game) for level in ("easy", "medium", "hard")}
    row("hard against", "share won", "won", "lost", "unfinished", "median rounds", "longest")
    row(*["---"] * 7)
    holds = True
    for name, rival in rivals.items():
        result = match(game, hard, rival, PUBLISHED_DEALS, judge=None)
        counts = result.wins, result.losses, result.unfinished
        row(name, percent(result.scores), *counts, f"{median(result.rounds):g}", max(result.rounds))
        holds &= result.unfinished == 0 if name in LEVELS else result.wins > result.losses
    return holds


def main():
    parts = [*VARIANTS, PUBLISHED]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    holds = []
    if variants := [name for name in chosen if name in VARIANTS]:
        row("variant", "rung", "score", "games")
        row(*["---"] * 4)
        holds += [climb(name) for name in variants]
        print()
    if PUBLISHED in chosen:
        holds.append(as_published())
    sys.exit(0 if all(holds) else "Some result does not hold.")


if __name__ == "__main__":
    main()
