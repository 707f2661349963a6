"""Holds the coach's estimates to their targets: `python benchmarks/estimates.py [PART ...]`."""

import argparse
import sys
import time
from itertools import islice, pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from _matches import Z_95, play
from coach import played

import torreon
from torreon.bots import estimate, policy_for
from torreon.bots.hard import evaluator_for
from torreon.bots.hard.odds import CERTAIN
from torreon.bots.hard.search import Search
from torreon.coach import Judge, review
from torreon.engine import all_games
from torreon.solutions import forecast

sys.path.append(str(Path(__file__).parents[1]))
from fitting import variants

# None of the fitting's games has this seed.
SEED = 1000
PRESETS = {
    f"{name} `{preset}`": torreon.load(name, preset)
    for name, kind in all_games().items()
    for preset in kind.presets
}
REVIEWS, MOST_UNEXPLAINED = 30, {2: 0.03, 3: 0.06}
SOLVED_GAMES, MOST_ERROR = 20, 0.01
DRAWN_VARIANTS, MOST_POSITIONS = 20, {"three-towers": 5_000_000, "towers": 200_000}
CALIBRATION_GAMES, MOST_GAP = {2: 40, 3: 160}, 0.03
# The presets that are solved in minutes need no other check.
SOLVED_PRESETS = (
    "three-towers `standard`",
    "three-towers `no-dead-ends`",
    "three-towers `quick`",
    "three-towers `d4`",
    "towers `short`",
)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def unexplained():
    """The largest Unexplained of a review, as a mean over games of `medium`."""
    heading("preset", "unexplained", "likely error", "CPU a review")
    holds = True
    for name, game in PRESETS.items():
        records = [
            played(game, SEED + number, ["medium"] * game.players) for number in range(REVIEWS)
        ]
        started = time.process_time()
        reviews = [review(record, Judge(game)) for record in records]
        seconds = (time.process_time() - started) / REVIEWS
        mean = fmean(max(abs(it["unexplained"]) for it in found["seats"]) for found in reviews)
        row(name, f"{mean:.3f}", f"{Judge(game).roughness(game.start()):.3f}", f"{seconds:.2f} s")
        holds &= mean <= MOST_UNEXPLAINED[game.players]
    return holds


def solutions():
    """Against variants that no fit has seen, at every third step of games of `medium`."""
    heading("variant", "mean error", "within the likely error")
    holds = True
    for name in all_games():
        listed = [game for game in variants.HELD_OUT if game.name == name]
        for title, games in (("listed", listed), ("drawn", islice(_unseen(name), DRAWN_VARIANTS))):
            errors = [_mean_error(game) for game in games]
            row(f"{name}, all {len(errors)} {title}", f"{fmean(errors):.4f}", "")
            holds &= fmean(errors) <= MOST_ERROR
    return holds


def _unseen(name):
    """Drawn as the fit's own variants were: those that are new, and soon solved to a point."""
    seen, _ = variants.fitted(name)
    seen += PRESETS.values()
    for game in variants.draw(name, 2000, np.random.default_rng(SEED + 1)):
        needs = forecast(game)
        is_small = needs.refusal is None and needs.positions <= MOST_POSITIONS[name]
        if game not in seen and is_small and Judge(game, torreon.solve(game)).basis != "bounds":
            seen.append(game)
            yield game


def _mean_error(game):
    solution, judge = torreon.solve(game), Judge(game)
    errors = [
        (abs(judge.chances(state)[0] - solution.chance(state)), judge.likely_error(state, 1))
        for states in self_play(game, "medium", SOLVED_GAMES)
        for state in states[:-1:3]
    ]
    mean = fmean(error for error, _ in errors)
    row(game, f"{mean:.4f}", f"{fmean(error <= likely for error, likely in errors):.0%}")
    return mean


def calibration():
    """Actual less predicted wins of `hard` against itself, in points, by fifths of the range."""
    heading("preset", "under 20", "20 to 40", "40 to 60", "60 to 80", "over 80")
    holds = True
    for name, game in PRESETS.items():
        if name not in SOLVED_PRESETS:
            games = self_play(game, "hard", CALIBRATION_GAMES[game.players])
            gaps, counts = np.array([_gaps_by_fifth(states) for states in games]).swapaxes(0, 1)
            means = gaps.sum(axis=0) / counts.sum(axis=0)
            # The positions of one game are not independent, so the interval goes by games.
            margins = Z_95 * np.linalg.norm(gaps - means * counts, axis=0) / counts.sum(axis=0)
            row(
                name,
                *[f"{100 * a:+.1f} ± {100 * b:.1f}" for a, b in zip(means, margins, strict=True)],
            )
            holds &= bool(abs(means).max() <= MOST_GAP)
    return holds


def _gaps_by_fifth(states):
    """The luck of the later rolls is taken off the result. It averages zero whatever judges it."""
    game, gaps, counts = states[0].game, np.zeros(5), np.zeros(5)
    if states[-1].winner is None:
        raise SystemExit(f"hard left a game of {game} unfinished.")
    evaluator, result = evaluator_for(game), np.eye(game.players)[states[-1].winner - 1]
    for before, after in reversed(list(pairwise(states))):
        if rolls := before.chances():
            worth = {it: np.array(Search(evaluator).chances(it, 0)) / CERTAIN for it in rolls}
            result -= worth[after] - sum(worth[it] * float(odds) for it, odds in rolls.items())
            for seat, chance in enumerate(estimate(before)):
                if not before.is_out(seat + 1):
                    gaps[min(int(chance * 5), 4)] += result[seat] - chance
                    counts[min(int(chance * 5), 4)] += 1
    return gaps, counts


def self_play(game, level, games):
    policies = [policy_for(level, game)] * game.players
    return (list(play(game, policies, SEED, number)) for number in range(games))


def main():
    parts = {"unexplained": unexplained, "solutions": solutions, "calibration": calibration}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    missed = [name for name in chosen if not parts[name]()]
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
