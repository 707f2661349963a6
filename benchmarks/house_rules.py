"""Measures `hard` under house rules: the time to learn, and its wins against `medium`.

Give built-in names or files. Wins are corrected for the luck of the dice, as `hard` judges it,
which leaves their mean as it is and narrows the interval.
"""

import argparse
import statistics
import time

import torreon
from torreon.bots import Bot, Generator, hard
from torreon.bots.hard import learnt
from torreon.bots.hard.odds import CERTAIN
from torreon.bots.simple import strategies
from torreon.engine.house.registry import by_game
from torreon.learning.self_play import train
from torreon.own_bots import built_in_policy

MOST_STEPS = 1200
HABIT_HEATS, HABIT_GAMES = 100, 1000


def luck(before, after, seat):
    evaluator = hard.evaluator_for(before.game)
    search = learnt.RuleSearch(evaluator)
    expected = search.chances(before, int(evaluator.judges(before)))
    return (search.chances(after, 0)[seat - 1] - expected[seat - 1]) / CERTAIN


def wins(game, name, games, corrected=False, seed=1):
    """Returns the share of games that a team wins against `medium`, and its 95% margin."""
    results = []
    for number in range(games):
        state, dice, seat = game.start(), Generator(seed, number), number % game.players + 1
        own, rival = (
            Bot(game, built_in_policy(one, game), Generator(seed, number, 1))
            for one in (name, "medium")
        )
        result = 0.0
        for _ in range(MOST_STEPS):
            if state.winner is not None:
                break
            if state.rolling:
                before, state = state, state.after(state.roll(dice))
                result -= luck(before, state, seat) if corrected else 0
            else:
                state = state.after((own if state.seat in game.team(seat) else rival).choose(state))
        results.append(result + (seat in state.winners))
    return statistics.mean(results), 1.96 * statistics.stdev(results) / games**0.5


def measure(rule, games, effort, players):
    [name] = by_game([rule])
    game = torreon.load(name, house=[rule], players=players)
    began = time.process_time()
    if learnt.needs_learning(game) or effort != 1:
        learnt.learnt_games[game] = train(game, effort=effort) if effort else learnt.UNLEARNT
    seconds, began = time.process_time() - began, time.process_time()
    wins(game, "medium", 100)
    speed = 100 / (time.process_time() - began)
    share, margin = wins(game, "hard", games, corrected=True)
    # The best habit is measured again with other dice, since luck helped to pick it.
    habit = max(strategies(game), key=lambda name: wins(game, name, HABIT_HEATS, seed=2))
    habit_share, habit_margin = wins(game, habit, HABIT_GAMES)
    print(
        f"{game.house.names}: learnt in {seconds:.0f} s; hard wins {share:.1%} ± {margin:.1%};",
        f"{habit} {habit_share:.1%} ± {habit_margin:.1%};",
        f"likely error {learnt.knowledge_of(game).error:.1%}; medium plays {speed:.0f} games/s",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=float, default=1, help="0 plays by the plain estimates")
    parser.add_argument("--players", type=int, default=2)
    options = parser.parse_args()
    for given in options.rules:
        measure(given, options.games, options.effort, options.players)
