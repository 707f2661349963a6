"""The table of Towers: every pair of armies at the start of a turn, and then the setup.

An army's towers are taken in any order, so it is written with its fullest tower first.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeAlias

from torreon.games.towers.rules import Towers, TowersState
from torreon.language import Message
from torreon.solutions.layout import Layout, Size

Army: TypeAlias = tuple[int, ...]

# Seconds a position for one sweep of both tables, as measured.
_PACE = 1.1e-7


class TowersLayout(Layout):
    cell_type = "I"

    def __init__(self, game: Towers) -> None:
        assert game.supply is not None
        self.armies = sorted(_armies(game.towers, game.supply, game.supply), key=standing)
        self.openings = [army for army in self.armies if all(army) and sum(army) <= game.markers]
        self._army_numbers = {army: number for number, army in enumerate(self.armies)}
        self._opening_numbers = {army: number for number, army in enumerate(self.openings)}
        self.cells = len(self.armies) ** 2 + len(self.openings) ** 2

    def army_number(self, army: Iterable[int]) -> int:
        return self._army_numbers[_in_order(army)]

    def opening_number(self, army: Iterable[int]) -> int:
        return self._opening_numbers[_in_order(army)]

    def cell(self, state: TowersState) -> int | None:
        mover, waiter = state.armies[state.seat - 1], state.armies[2 - state.seat]
        if state.phase == "choose":
            return self.army_number(mover) * len(self.armies) + self.army_number(waiter)
        if state.phase == "setup" and _is_even(state):
            row = len(self.armies) ** 2 + self.opening_number(mover) * len(self.openings)
            return row + self.opening_number(waiter)
        return None

    def likeness(self, state: TowersState) -> Hashable:
        aimed_at = None if state.target is None else state.markers(state.target)
        armies = tuple(map(_in_order, state.armies))
        return armies, state.seat, state.phase, state.unplaced, state.dice, aimed_at

    @staticmethod
    def obstacle(game: Towers) -> Message | None:
        if game.supply is None:
            return Message("solver.refusal.no_supply", supply=game.markers)
        return None

    @staticmethod
    def size(game: Towers) -> Size:
        assert game.supply is not None
        armies = _count_armies(game.towers, game.supply)
        openings = _count_armies(game.towers, game.markers - game.towers)
        positions = armies**2 + openings**2
        # Large armies recover from attacks, so their games are long and settle slowly.
        sweeps = min(100 * (game.supply / 20) ** 2.5, block_sweeps(positions))
        return Size(positions, 16 * positions, 8 * positions, _PACE * sweeps * positions)


def block_sweeps(pairs: int) -> int:
    """Limits the sweeps spent on narrowing a block's two bounds, which may never meet."""
    return min(max(200_000_000 // pairs, 300), 100_000)


def standing(army: Army) -> int:
    """Counts the towers that are not empty. No turn adds to them."""
    return sum(map(bool, army))


def _is_even(setup: TowersState) -> bool:
    """Whether a setup is stored in the table. Any other is a few placings from a stored turn."""
    return set(setup.tally()) == {setup.game.markers} and all(map(all, setup.armies))


def _in_order(army: Iterable[int]) -> Army:
    return tuple(sorted(army, reverse=True))


def _armies(towers: int, markers: int, fullest: int) -> Iterator[Army]:
    if not towers:
        yield ()
        return
    for first in range(min(markers, fullest) + 1):
        for rest in _armies(towers - 1, markers - first, first):
            yield (first, *rest)


def _count_armies(towers: int, markers: int) -> int:
    """Counts the partitions of every number up to `markers` into at most `towers` parts."""
    ways = [1] + [0] * markers
    for part in range(1, towers + 1):
        for total in range(part, markers + 1):
            ways[total] += ways[total - part]
    return sum(ways)
