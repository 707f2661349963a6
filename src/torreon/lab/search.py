"""Which settings give a game of about this length, as fair as can be?

Many variants play a few games, the promising ones play more, and the best few are studied afresh.
Each stage has a seed of its own, so the luck that got a variant chosen is not in its figures.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from torreon.engine import Game
from torreon.errors import SettingsError
from torreon.lab.grid import Cell
from torreon.lab.intervals import widest_gap
from torreon.lab.plan import positive_number
from torreon.lab.profile import profile_of
from torreon.lab.runner import StudyRunner
from torreon.lab.study import Study, turns_quantile
from torreon.lab.tally import Tally
from torreon.progress import Progress, stage, unwatched

PROPOSALS = 3
# "About ten minutes" is eight to twelve.
TOLERANCE = 0.2
MOST_UNFINISHED = 0.005
MOST_MINUTES = 600

_SHORTLIST = 40
_FEWEST_SHORTLISTED = 8
_FEWEST_GAMES = 10
# Gaps that round to the same multiple of this count as equal, and the smaller change wins.
_GAP_STEP = 0.01


@dataclass(frozen=True)
class Proposals:
    minutes: float
    tried: int
    studies: list[Study]

    def fits(self, study: Study) -> bool:
        return not _miss(study.tally, self.minutes * 60 / study.pace)


def search(
    runner: StudyRunner,
    kind: type[Game],
    fixed: Mapping[str, object],
    minutes: object,
    progress: Progress = unwatched,
) -> Proposals:
    wanted = positive_number("minutes", minutes, MOST_MINUTES)
    candidates = _candidates(kind, fixed)
    plan = runner.plan
    turns = wanted * 60 / plan.pace_of(candidates[0])
    games = plan.main_match(candidates[0]).games

    def play(among: list[Game], each: int, seed: int, part: Progress) -> dict[Game, Tally]:
        # A round has two turns or more, so a game stopped here is far too long anyway.
        cap = min(plan.rounds, math.ceil(2 * turns) + 20)
        brief = replace(plan, games=max(each, _FEWEST_GAMES), seed=seed, cap=cap)
        matches = [brief.main_match(game) for game in among]
        for match in matches:
            match.prepare()
        tallies = runner.play(matches, part)
        return {match.game: tallies[match] for match in matches}

    rough = play(candidates, games // 100, plan.seed + 1, stage(progress, 0, 0.3))
    nearest = sorted(candidates, key=lambda game: _distance(rough[game], turns))
    near = sum(_distance(tally, turns) <= 1.5 * TOLERANCE for tally in rough.values())
    shortlist = nearest[: min(max(near, _FEWEST_SHORTLISTED), _SHORTLIST)]

    close = play(shortlist, games // 2, plan.seed + 2, stage(progress, 0.3, 0.8))
    best = sorted(shortlist, key=lambda game: _rank(game, close[game], turns))[:PROPOSALS]

    results = runner.study_all(map(Cell.of, best), stage(progress, 0.8, 1))
    return Proposals(wanted, len(candidates), [each for each in results if isinstance(each, Study)])


def _candidates(kind: type[Game], fixed: Mapping[str, object]) -> list[Game]:
    games: dict[Game, None] = {}
    for settings in _settings_to_try(kind, fixed):
        try:
            game = kind({**settings, **fixed})
            games[kind({**settings, **profile_of(kind).following(game.settings), **fixed})] = None
        except SettingsError:
            continue
    lively = [game for game in games if not profile_of(kind).dull(game.settings)]
    # If nothing goes with the fixed settings, they are at fault, and say so alone.
    return lively or list(games) or [kind(fixed)]


def _settings_to_try(kind: type[Game], fixed: Mapping[str, object]) -> Iterator[dict[str, int]]:
    free = {name: each for name, each in profile_of(kind).searched.items() if name not in fixed}
    return (dict(zip(free, values, strict=True)) for values in product(*free.values()))


def _distance(tally: Tally, turns: float) -> float:
    return abs(turns_quantile(tally, "median").value / turns - 1)


def _miss(tally: Tally, turns: float) -> float:
    """Returns a penalty, which is 0 if the variant's games end in about the time wanted."""
    overrun = max(0.0, tally.unfinished / tally.games - MOST_UNFINISHED)
    return max(0.0, round(_distance(tally, turns) - TOLERANCE, 9)) + 10 * overrun


def _rank(game: Game, tally: Tally, turns: float) -> tuple[float, ...]:
    gap = widest_gap(tally.wins(game.players), tally.games).value
    return _miss(tally, turns), round(gap / _GAP_STEP), len(game.changes()), gap
