"""Plays the matches of each cell (one variant of a comparison), and makes a study of them."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from torreon.engine import Game
from torreon.errors import SettingsError, TorreonError
from torreon.lab.cache import MatchCache
from torreon.lab.grid import Cell, Grid
from torreon.lab.match import Match
from torreon.lab.plan import FEWEST_LEARNT_GAMES, LEARNT_STEPS, MAIN, Plan
from torreon.lab.schedule import Schedule
from torreon.lab.study import Study
from torreon.lab.tally import Tally
from torreon.lab.workers import Workers
from torreon.language import Message
from torreon.progress import Progress, unwatched
from torreon.solving import solve_if_quick

# A cell that could not be studied stays a cell, with its problem.
Result: TypeAlias = Study | Cell

MOST_CELLS = 10_000

_FIRST_FEW = 6
_SAMPLED_CELLS = 12
_SAMPLE_TRIES = 500
_PILOT_ONE_IN = 50
_SMALLEST_PILOT, _LARGEST_PILOT = 64, 1000
_SECONDS_TO_PRESENT = 0.01


@dataclass(frozen=True)
class StudyRunner:
    plan: Plan
    workers: Workers
    match_cache: MatchCache | None = None

    def study(self, game: Game, progress: Progress = unwatched) -> Study:
        """Studies one variant. A problem that a comparison would only report is raised."""
        self.plan.checked_main_match(game).prepare()
        solve_if_quick(game)
        [study] = self.study_all([Cell.of(game)], progress)
        assert isinstance(study, Study)
        return study

    def shortened(self, game: Game) -> StudyRunner:
        """Plans fewer games if a sample's are long. It counts steps, not time, so runs repeat."""
        main = self.plan.checked_main_match(game)
        [tally] = self.play([replace(main, games=_FIRST_FEW)]).values()
        games = max(LEARNT_STEPS * _FIRST_FEW // tally.sums["steps"], FEWEST_LEARNT_GAMES)
        return replace(self, plan=replace(self.plan, games=min(games, main.games)))

    def compare(self, grid: Grid, progress: Progress = unwatched) -> list[Result]:
        if grid.size > MOST_CELLS:
            raise SettingsError(Message("lab.error.too_many", count=grid.size, most=MOST_CELLS))
        results = self.study_all(grid, progress)
        first = results[0]
        if isinstance(first, Cell) and not any(isinstance(each, Study) for each in results):
            assert first.problem
            raise SettingsError(
                Message("lab.error.no_cell", name=first.name, problem=first.problem)
            )
        return results

    def study_all(self, cells: Iterable[Cell], progress: Progress = unwatched) -> list[Result]:
        planned = [self._plan(cell) for cell in cells]
        matches = [match for _, by_role in planned for match in by_role.values()]
        tallies = self.play(matches, progress)
        return [
            Study.of(cell, by_role, tallies, self.plan) if by_role else cell
            for cell, by_role in planned
        ]

    def play(self, matches: Sequence[Match], progress: Progress = unwatched) -> dict[Match, Tally]:
        cached = {match: self._fetch(match) for match in matches}
        tallies = {match: tally for match, tally in cached.items() if tally}
        due = (match for match in cached if match not in tallies)
        schedule = Schedule(due, self.workers.chunk_seconds)
        for match in schedule.run(self.workers, progress):
            tallies[match] = schedule.totals[match].tally
            if self.match_cache:
                self.match_cache.store(match, tallies[match])
        return tallies

    def forecast(self, grid: Grid, progress: Progress = unwatched) -> float:
        """Estimates the seconds that a grid will take, from a few games of a few of its cells."""
        sampler = random.Random(0)
        order = [sampler.randrange(grid.size) for _ in range(_SAMPLE_TRIES)]
        if grid.size <= _SAMPLE_TRIES:
            order = sampler.sample(range(grid.size), grid.size)
        due: list[Match] = []
        tried = possible = 0
        while tried < len(order) and possible < _SAMPLED_CELLS:
            _, by_role = self._plan(grid.cell(order[tried]))
            due += [match for match in by_role.values() if not self._fetch(match)]
            tried, possible = tried + 1, possible + bool(by_role)
        pilots = [_pilot_of(match) for match in due]
        schedule = Schedule(pilots, self.workers.chunk_seconds)
        timed = {
            pilot: schedule.totals[pilot].seconds for pilot in schedule.run(self.workers, progress)
        }
        seconds = sum(
            timed[pilot] * match.games / pilot.games
            for match, pilot in zip(due, pilots, strict=True)
        )
        each = seconds / self.workers.count() + possible * _SECONDS_TO_PRESENT
        return each * grid.size / tried

    def cached_cells(self, grid: Grid) -> int:
        """Counts the cells that an earlier run has finished."""
        if not self.match_cache or self.match_cache.empty or grid.size > MOST_CELLS:
            return 0
        planned = (self._plan(cell)[1].values() for cell in grid)
        return sum(bool(matches) and all(map(self._fetch, matches)) for matches in planned)

    def _plan(self, cell: Cell) -> tuple[Cell, dict[str, Match]]:
        if cell.game is None:
            return cell, {}
        try:
            matches = self.plan.matches(cell.game)
            matches[MAIN].prepare()
        except TorreonError as error:
            return replace(cell, game=None, problem=error.message), {}
        return cell, matches

    def _fetch(self, match: Match) -> Tally | None:
        return self.match_cache.fetch(match) if self.match_cache else None


def _pilot_of(match: Match) -> Match:
    # With only a few compiled games, the cost of a chunk would outweigh theirs.
    games = min(max(match.games // _PILOT_ONE_IN, _SMALLEST_PILOT), _LARGEST_PILOT)
    return replace(match, games=min(games, match.games) if match.compiled else 1)
