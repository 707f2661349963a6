"""Solves Towers with a supply, scoring endless play once as a loss and once as a win.

A fallen tower never rises. So the pairs of armies fall into blocks by their standing towers, and
each block is settled once, after those with fewer.
"""

from functools import partial
from itertools import combinations_with_replacement, pairwise

import numpy as np

from torreon.games.towers.rules import Towers
from torreon.games.towers.solver.armies import Chances, Rules, changed, play_turns, tabulate
from torreon.games.towers.solver.layout import TowersLayout, block_sweeps, standing
from torreon.solver.work import Meter, Runner, Solved, from_bounds, rounds_to_reach, runner

_CLOSE_GAP = 1e-7
_STALLED = 1e-12
_USUAL_SWEEPS = 100
# Below this many pairs, handing work to another thread costs more than it saves.
SMALLEST_SHARE = 5000


def solve(game: Towers, layout: TowersLayout, threads: int, meter: Meter) -> Solved:
    rules, count = tabulate(game, layout), len(layout.armies)
    tables = np.zeros(layout.cells), np.ones(layout.cells)
    low, high = (table[: count * count].reshape(count, count) for table in tables)
    # Army 0 has no markers.
    low[:, 0], high[0, :] = 1, 0
    low[0, 0] = 0

    starts = np.searchsorted([standing(army) for army in layout.armies], range(1, game.towers + 2))
    blocks = list(combinations_with_replacement([slice(*ends) for ends in pairwise(starts)], 2))
    residual = 0.0
    with runner(threads) as run:
        for number, (ours, theirs) in enumerate(blocks):
            later = _USUAL_SWEEPS * sum(low[block].size for block in blocks[number + 1 :])
            block = _Block(rules, low, high, ours, theirs, threads)
            residual = max(residual, block.settle(run, meter, later))

    for table, turns, rivals_turns in (tables[0], low, high), (tables[1], high, low):
        table[count * count :] = _set_up(game, layout, turns, rivals_turns).ravel()
    # So far [army, rival] was the mover's chance. Seen by whoever waits, low and high trade places.
    for table in tables:
        np.subtract(1, table, out=table)
    return from_bounds(tables[1], tables[0], residual)


class _Block:
    def __init__(
        self, rules: Rules, low: Chances, high: Chances, ours: slice, theirs: slice, threads: int
    ) -> None:
        self._low, self._high = low, high
        self._pairs = low[ours, theirs].size
        self._halves = [(ours, theirs)] if ours == theirs else [(ours, theirs), (theirs, ours)]
        self._stages = []
        shares = min(max(self._pairs // SMALLEST_SHARE, 1), threads)
        # Each table is computed from the other alone, so threads never read what another writes.
        for target, source in (low, high), (high, low):
            for armies, rivals in self._halves:
                cuts = np.linspace(rivals.start, rivals.stop, shares + 1).astype(np.int64)
                tiles = [np.array([armies.start, armies.stop, *ends]) for ends in pairwise(cuts)]
                scratch = np.zeros((shares, 3, armies.stop - armies.start))
                jobs = zip(tiles, scratch, strict=True)
                self._stages.append(
                    [partial(play_turns, rules, target, source, *job) for job in jobs]
                )

    def settle(self, run: Runner, meter: Meter, work_after: float) -> float:
        changes: list[float] = []
        for left in range(block_sweeps(self._pairs), 0, -1):
            changes.append(max(run(stage) for stage in self._stages))
            meter.expect(work_after + self._pairs * rounds_to_reach(_STALLED, changes, left))
            meter.advance(self._pairs)
            if changes[-1] <= _STALLED or (changes[-1] <= _CLOSE_GAP and self._closed()):
                break
        return changes[-1]

    def _closed(self) -> bool:
        return all(
            (self._high[half] - self._low[half]).max() <= _CLOSE_GAP for half in self._halves
        )


def _set_up(game: Towers, layout: TowersLayout, turns: Chances, rivals_turns: Chances) -> Chances:
    """Returns the mover's chance in the setup, by [its opening, its rival's].

    Seat 1 places against opening 0, a marker in each tower, and seat 2 against a full one.
    """
    openings = layout.openings
    armies = [layout.army_number(opening) for opening in openings]
    full = [number for number, army in enumerate(openings) if sum(army) == game.markers]

    def placing(chances: Chances) -> Chances:
        for number, opening in reversed(list(enumerate(openings))):
            if sum(opening) < game.markers:
                grown = [changed(opening, tower, 1) for tower in range(game.towers)]
                chances[number] = chances[list(map(layout.opening_number, grown))].max(axis=0)
        return chances

    setup = placing(1 - rivals_turns[np.ix_(armies, armies)].T)
    against_best_reply = turns[np.ix_(armies, [armies[number] for number in full])].min(axis=1)
    setup[:, 0] = placing(against_best_reply)
    return setup
