"""Solves The Three Towers by sweeping its pairs of sides until they settle."""

from collections.abc import Sequence
from functools import partial
from itertools import product

import numpy as np

from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.solver.lanes import new_table
from torreon.games.three_towers.solver.layout import (
    RUN_PAIRS,
    ThreeTowersLayout,
    bound_sweeps,
    may_stall,
    usual_sweeps,
)
from torreon.games.three_towers.solver.pairs import Both, Cells, Manner, new_scratch, update_rows
from torreon.games.three_towers.solver.schedule import Share, plan_stages
from torreon.games.three_towers.solver.sides import OVERDRAWN, tabulate
from torreon.solutions.machine import memory_fault, refuse
from torreon.solver.work import (
    MEETING_GAP,
    Meter,
    Runner,
    Solved,
    from_bounds,
    rounds_to_reach,
    runner,
    widest_gap,
)

# One table is swept until all the changes still to come should add up to less than this.
_ERROR = 4e-6
_MOST_SWEEPS = 150
# By the time that the largest change is this small, most strips are at rest.
_MOSTLY_SETTLED = 5e-5
# Well above the error that two settled values can have together.
_WORTHLESS_TURN = 4e-5
_LONGEST_LEAP = 0.85

_CLOSE_GAP = MEETING_GAP / 4
# The change at which float32 has no more to give.
_STALLED = 1e-7


def solve(game: ThreeTowers, layout: ThreeTowersLayout, threads: int, meter: Meter) -> Solved:
    with runner(threads) as run:
        sweeper = Sweeper(game, layout, threads, run, meter)
        solved = None if may_stall(game) else sweeper.one_table()
        return solved or from_bounds(*sweeper.both_bounds())


class Sweeper:
    def __init__(
        self, game: ThreeTowers, layout: ThreeTowersLayout, threads: int, run: Runner, meter: Meter
    ) -> None:
        self._cells = layout.cells
        self._usual_sweeps = usual_sweeps(game)
        self._rules = tabulate(game, layout)
        self._stages = plan_stages(layout, threads)
        self._pairs = sum(share.pairs for stage in self._stages for share in stage)
        self._run = run
        self._meter = meter

    def one_table(self) -> Solved | None:
        """The quick way. It gives nothing unless it can show that endless play does not matter."""
        table = new_table(self._cells, 0)
        changes: list[float] = []
        settled, checking = _ERROR, True
        for done in range(_MOST_SWEEPS):
            # Settled strips rest until all are settled, and then a whole sweep checks them.
            manner = Manner(_LONGEST_LEAP, least_change=0.0 if checking else settled / 3)
            at_this_pace = rounds_to_reach(_MOSTLY_SETTLED, changes, _MOST_SWEEPS - done)
            sweeps = (
                at_this_pace + 1 if done > self._usual_sweeps / 3 else self._usual_sweeps - done
            )
            self._meter.expect(sweeps * self._work(manner) + (not checking) * self._pairs)

            changes.append(self._sweep([(table, table)], manner))
            settled = _settled_change(changes)
            if checking and changes[-1] <= settled:
                return Solved((table,), changes[-1]) if self._every_turn_counts(table) else None
            checking = changes[-1] <= settled / 2
        return None

    def both_bounds(self) -> tuple[Cells, Cells, float]:
        """Scores endless play as a loss and as a win. Stopped at any time, these are bounds."""
        refuse(memory_fault(self._cells, 2 * self._cells * np.dtype(np.float32).itemsize))
        low, high = new_table(self._cells, 0), new_table(self._cells, 1)
        gaps: list[float] = []
        for left in range(bound_sweeps(self._cells), 0, -1):
            self._meter.expect(2 * self._pairs * rounds_to_reach(_CLOSE_GAP, gaps, left))
            change = self._sweep([(low, high), (high, low)], Manner())
            gaps.append(widest_gap(low, high))
            if gaps[-1] <= _CLOSE_GAP or change <= _STALLED:
                break
        return low, high, change

    def _sweep(self, tables: Sequence[Both], manner: Manner) -> float:
        change = 0.0
        for stage, both in product(self._stages, tables):
            work = sum(_awake_pairs(share, manner) for share in stage)
            if work:
                jobs = [partial(self._update, both, share, manner) for share in stage]
                change = max(change, self._run(jobs))
                self._meter.advance(work)
        return change

    def _update(self, tables: Both, share: Share, manner: Manner) -> float:
        notes = new_scratch(self._rules)
        return update_rows(
            self._rules, tables, share.first, share.rivals, share.changes, notes, manner
        )

    def _work(self, manner: Manner) -> float:
        return sum(_awake_pairs(share, manner) for stage in self._stages for share in stage)

    def _every_turn_counts(self, table: Cells) -> bool:
        """Whether it is worth something to be the one to roll, in every pair of sides.

        If the two bounds differed, best play could stay for ever among positions of one value. In
        the fullest of those both players would pass, so that the turn would be worth nothing.
        """
        rules = self._rules
        without_runs = table[::RUN_PAIRS]
        for us in np.flatnonzero(~rules.complete):
            row = without_runs[us * us : (us + 1) * (us + 1)]
            we_wait, they_wait = row[: us + 1], np.append(row[us + 1 :], row[us])
            possible = rules.quarry[rules.stone[us] + rules.stone[: us + 1]] != OVERDRAWN
            worth = 1 - they_wait - we_wait
            if (worth[possible & ~rules.complete[: us + 1]] < _WORTHLESS_TURN).any():
                return False
        return True


def _settled_change(changes: list[float]) -> float:
    """The change after which later ones, shrinking at the pace so far, add up to `_ERROR`."""
    pace = max(changes[-1] ** (1 / len(changes)), 0.5)
    return float(_ERROR * max(1 - pace, 0.01) / pace)


def _awake_pairs(share: Share, manner: Manner) -> float:
    if not manner.least_change:
        return share.pairs
    return share.pairs * float((share.changes >= manner.least_change).mean())
