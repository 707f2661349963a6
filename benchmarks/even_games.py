"""Can a beginner have an even game? `python benchmarks/even_games.py [steps|gentle|series ...]`

It prints Markdown tables, and fails if a figure misses its range.
"""

import argparse
import sys
from itertools import pairwise
from statistics import fmean

from _matches import builder, match, percent, play

import torreon
from torreon.bots import policy_for
from torreon.bots.base import at_random
from torreon.table.head_starts import evened

STANDARD = torreon.load("three-towers")
SHORT = torreon.load("towers", "short")
GENTLE_DEALS = 4000
SERIES_GAMES = {"three-towers": 300, "towers": 1000}
# A series that spends this share of its games at the largest step can slide no further.
STUCK = 1 / 3


def attacker(state, generator):
    """Always attacks with every die, and picks towers at random."""
    return state.game.splits[0] if state.phase == "choose" else at_random(state, generator)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def steps():
    """Exact chances. Each step must be worth 3 to 13 points, and the fifth reach 80%."""
    holds = True
    for game in (STANDARD, SHORT):
        solution, ladder = torreon.solve(game), range(game.most_head_start + 1)
        first = [solution.chance(game.start((step, 0)), 1) for step in ladder]
        second = [solution.chance(game.start((0, step)), 2) for step in ladder]
        heading(game.name, *ladder)
        row("first seat", *(f"{chance:.1%}" for chance in first))
        row("second seat", *(f"{chance:.1%}" for chance in second))
        gains = [more - less for seat in (first, second) for less, more in pairwise(seat)]
        holds &= min(gains) >= 0.03 and max(gains) <= 0.13 and first[5] >= 0.8
    return holds


def gentle():
    """A beginner must beat `gentle` in 60 to 70% of games."""
    heading("variant", "beginner", "wins against gentle")
    holds = True
    for game, beginner in (
        (STANDARD, builder),
        (torreon.load("towers"), attacker),
        (SHORT, attacker),
    ):
        scores = match(game, beginner, policy_for("gentle", game), GENTLE_DEALS, judge=None).scores
        row(repr(game), beginner.__name__, percent(scores))
        holds &= 0.6 <= fmean(scores) <= 0.7
    return holds


def kept_even(game, beginner):
    """For each game against `hard`: whether the beginner won, and their lead in steps."""
    policies, head_start, seat = [beginner, policy_for("hard", game)], (0, 0), 1
    for number in range(SERIES_GAMES[game.name]):
        *_, end = play(game, policies, 1, number, game.start(head_start))
        yield end.winner == seat, head_start[seat - 1] - head_start[2 - seat]
        head_start = evened(game, head_start, [end.winner] if end.winner else [])
        policies, head_start, seat = policies[::-1], head_start[::-1], 3 - seat


def series():
    """With the game kept even, a beginner must win 45 to 55% against `hard`, if the steps allow."""
    heading("variant", "beginner", "wins", "mean steps", "games at the largest step", "wins there")
    holds = True
    for game, beginner in ((STANDARD, builder), (SHORT, at_random)):
        wins, leads = zip(*kept_even(game, beginner), strict=True)
        there = [won for won, lead in zip(wins, leads, strict=True) if lead == game.most_head_start]
        at_most = len(there) / len(leads)
        row(
            repr(game),
            beginner.__name__,
            f"{fmean(wins):.1%}",
            f"{fmean(leads):.1f}",
            f"{at_most:.0%}",
            f"{sum(there)} of {len(there)}",
        )
        even_only_at_the_top = at_most >= STUCK and fmean(there) >= 0.45
        holds &= fmean(wins) <= 0.55 and (fmean(wins) >= 0.45 or even_only_at_the_top)
    return holds


def main():
    parts = {part.__name__: part for part in (steps, gentle, series)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    holds = [parts[name]() for name in chosen]
    sys.exit(0 if all(holds) else "Some figure misses its range.")


if __name__ == "__main__":
    main()
