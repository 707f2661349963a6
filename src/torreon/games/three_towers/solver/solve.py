"""Solves The Three Towers by value iteration, scoring endless play as a draw.

docs/benchmarks.md explains the method.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.solver.lanes import new_table
from torreon.games.three_towers.solver.layout import RUN_PAIRS, ThreeTowersLayout, usual_sweeps
from torreon.games.three_towers.solver.pairs import (
    SweepOptions,
    find_idle_pairs,
    new_scratch,
    update_strips,
)
from torreon.games.three_towers.solver.schedule import Share, Stages, plan_stages
from torreon.games.three_towers.solver.sides import tabulate
from torreon.solutions import DRAW
from torreon.solver.work import Errors, Meter, Runner, Solved, runner

# An exact table is swept until all the changes still to come should add up to less than this.
_EXACT_ERROR = 4e-6
# A turn that is worth less than this may be worth nothing, given the error of two exact values.
_WORTHLESS_TURN = 4e-5
# Where a turn is worth less than this, play is slow, and so is the iteration.
_SLOW_TURN = 0.008

# After this many sweeps, most values are near enough to show where play is slow.
_FIRST_SWEEPS = 10
# The slow pairs are swept this often, twice a round.
_SLOW_SWEEPS = 60
# A slow pair or a strip is skipped once its change is less than this share of the residual.
_SLOW_PAIR_AT_REST, _STRIP_AT_REST = 0.001, 0.01
# Extrapolation starts with this rate, which falls after any round that hardly lessens the drift.
_BOLDEST_RATE, _DAMPING, _HARDLY_LESS = 0.85, 0.8, 0.9
# The pace of convergence is taken over this many rounds.
_RECENT_ROUNDS = 3
# A player who swaps to and fro keeps any overestimate. These tolls on swaps wear it away.
_TOLLS = (0.02,) * 8 + (0.0,) * 4
# While the values are rough, a turn that is worth this much may still be a standoff.
_ROUGH_STANDOFF = 1e-3

# The errors that a solution with standoffs states, unless it could not reach them.
_STATED = Errors(anywhere=0.01, first_seat=5e-5)
# An estimated error is doubled before it is trusted.
_MARGIN = 2
# Work is counted in updates of a pair. Up to this much, a solve goes on to a finer error.
_SPARE_WORK = 20_000_000
_FINE = Errors(anywhere=2e-4, first_seat=1e-6)
# A solve gives up after this many times its usual work, and states the error that it has reached.
_MOST_OVERRUN = 4


def solve(game: ThreeTowers, layout: ThreeTowersLayout, threads: int, meter: Meter) -> Solved:
    with runner(threads) as run:
        return _Solver(game, layout, threads, run, meter).solve()


class _Solver:
    def __init__(
        self, game: ThreeTowers, layout: ThreeTowersLayout, threads: int, run: Runner, meter: Meter
    ) -> None:
        self._rules = tabulate(game, layout)
        self._table = new_table(layout.cells, DRAW)
        self._everything = plan_stages(layout, threads)
        self._pairs = sum(share.pairs for share in _shares(self._everything))
        self._usual_work = usual_sweeps(game) * self._pairs
        self._most_work = _MOST_OVERRUN * max(self._usual_work, _SPARE_WORK)
        self._work = 0
        self._slowest_rate = _BOLDEST_RATE
        self._run = run
        self._meter = meter

    def solve(self) -> Solved:
        changes = [self._sweep(self._everything) for _ in range(_FIRST_SWEEPS)]
        if not self._idle_pairs(_WORTHLESS_TURN):
            residual = self._settle(changes)
            # If the turn is worth something everywhere, the equations have only this solution.
            if residual is not None and not self._idle_pairs(_WORTHLESS_TURN):
                return Solved((self._table,), residual)
        return self._settle_with_standoffs(changes[-1])

    def _settle(self, changes: list[float]) -> float | None:
        """Sweeps until the table is exact, and returns the residual. It may give up with None."""
        skipping = False
        while self._work < self._most_work / 2:
            settled = _settled_change(changes)
            # Settled strips are skipped until all are settled, and then a whole sweep checks them.
            changes.append(self._sweep(self._everything, settled / 3 if skipping else 0.0))
            if not skipping and changes[-1] <= settled:
                return changes[-1]
            skipping = changes[-1] > settled / 2
        return None

    def _settle_with_standoffs(self, residual: float) -> Solved:
        """Makes rounds until the changes still to come are within the stated errors."""
        drifts: list[Errors] = []
        while True:
            residual, drift, standoffs = self._round(residual)
            drifts.append(drift)
            if len(drifts) > 1 and drifts[-1].anywhere > _HARDLY_LESS * drifts[-2].anywhere:
                self._slowest_rate *= _DAMPING  # A leap that overshoots can swing for ever.
            errors = _errors_left(drifts)
            if errors.anywhere <= _MARGIN * _EXACT_ERROR and not self._idle_pairs(_WORTHLESS_TURN):
                return Solved((self._table,), residual)
            goal = _FINE if self._work < _SPARE_WORK else _STATED
            if (standoffs and errors.within(goal)) or self._work >= self._most_work:
                return Solved((self._table,), residual, Errors(*map(max, errors, _STATED)))

    def _round(self, residual: float) -> tuple[float, Errors, bool]:
        """Sweeps the slow pairs many times, and then all pairs a few times.

        It returns the residual, how far values moved, and whether there were standoffs.
        """
        slow = self._idle_pairs(_SLOW_TURN)
        watched = _cells_of(slow)
        before = self._table[watched]
        standoffs = self._idle_pairs(min(max(residual, _WORTHLESS_TURN), _ROUGH_STANDOFF))
        for toll in _TOLLS:
            self._sweep(standoffs, swap_toll=toll)
        for done in range(2 * _SLOW_SWEEPS):
            self._sweep(slow, residual * _SLOW_PAIR_AT_REST if done % _SLOW_SWEEPS else 0.0)
        for at_rest in (0.0, _STRIP_AT_REST, _STRIP_AT_REST):
            residual = self._sweep(self._everything, residual * at_rest)
        moved = np.abs(self._table[watched] - before)
        return residual, Errors(max(float(moved.max()), residual), float(moved[0])), bool(standoffs)

    def _sweep(self, stages: Stages, least_change: float = 0.0, swap_toll: float = 0.0) -> float:
        """Updates the strips that are still moving, and returns the largest change."""
        options, change = SweepOptions(least_change, swap_toll, self._slowest_rate), 0.0
        for stage in stages:
            if work := sum(share.moving_pairs(least_change) for share in stage):
                jobs = [partial(self._update, share, options) for share in stage]
                change = max(change, self._run(jobs))
                self._work += work
                self._meter.expect(max(self._usual_work - self._work, self._work / 10))
                self._meter.advance(work)
        return change

    def _update(self, share: Share, options: SweepOptions) -> float:
        notes = new_scratch(self._rules)
        return update_strips(self._rules, self._table, share.strips, share.changes, notes, options)

    def _idle_pairs(self, turn_worth: float) -> Stages:
        """Returns the pairs in which a turn is worth less than this, in the order of a sweep."""

        def among(share: Share) -> Share:
            found = np.empty((share.pairs, 3), np.int32)
            count = find_idle_pairs(self._rules, self._table, share.strips, turn_worth, found)
            return Share(found[:count].copy())

        stages = ([idle for idle in map(among, stage) if idle.pairs] for stage in self._everything)
        return [stage for stage in stages if stage]


def _shares(stages: Stages) -> Iterator[Share]:
    return (share for stage in stages for share in stage)


def _cells_of(stages: Stages) -> NDArray[np.int64]:
    """Lists the cell of the start, and then one cell of each pair."""
    strips = [np.zeros((1, 3), np.int32), *(share.strips for share in _shares(stages))]
    return np.concatenate(
        [(some[:, 0].astype(np.int64) ** 2 + some[:, 1]) * RUN_PAIRS for some in strips]
    )


def _settled_change(changes: list[float]) -> float:
    """Returns the change after which later ones, at the pace so far, add up to `_EXACT_ERROR`."""
    pace = max(changes[-1] ** (1 / len(changes)), 0.5)
    return float(_EXACT_ERROR * max(1 - pace, 0.01) / pace)


def _errors_left(drifts: list[Errors]) -> Errors:
    """Adds up the changes still to come, if each round's shrinks as the recent ones did."""
    if len(drifts) <= _RECENT_ROUNDS:
        return Errors(1.0, 1.0)
    shrinking = drifts[-1].anywhere / (drifts[-1 - _RECENT_ROUNDS].anywhere or 1)
    pace = min(max(shrinking ** (1 / _RECENT_ROUNDS), 0.5), 0.99)
    return Errors(*(min(_MARGIN * drift * pace / (1 - pace), 1.0) for drift in drifts[-1]))
