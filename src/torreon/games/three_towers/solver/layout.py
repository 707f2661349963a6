"""The table of The Three Towers: every pair of burghs, with every pair of runs, before a roll.

Plots are taken in any order, and secured towers of the same colours are alike. What is left of a
tower is its *form*, and of a burgh its *side*.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations_with_replacement
from math import comb, pow

from torreon.engine import Die
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.tower import Tower
from torreon.solutions.layout import Layout, Size

RUN_PAIRS = RAZING_RUN * RAZING_RUN

# Seconds a position for one sweep. Where play can stall, many pairs are updated one at a time.
_PACE, _STALLING_PACE = 1.4e-8, 2.5e-8


class ThreeTowersLayout(Layout):
    cell_type = "H"

    def __init__(self, game: ThreeTowers) -> None:
        forms: dict[Hashable, tuple[int, Tower]] = {}
        self._form_numbers = {
            tower.dice: forms.setdefault(_form(tower), (len(forms), tower))[0]
            for tower in _towers_from(game.empty_plot, game)
        }
        examples = [tower for _, tower in forms.values()]
        self.sides = sorted(combinations_with_replacement(examples, game.plots), key=self.rank)
        self._side_numbers = {self._forms(side): number for number, side in enumerate(self.sides)}
        self.cells = len(self.sides) ** 2 * RUN_PAIRS

    def rank(self, side: tuple[Tower, ...]) -> tuple[int, int, list[tuple[int, int]]]:
        """Orders the sides by secured towers, by dice, and by all that lies under the top dice."""
        stumps = [
            (len(tower.dice), self._form_numbers[(tower if tower.secured else tower.lowered).dice])
            for tower in side
        ]
        secured = sum(tower.secured for tower in side)
        return secured, sum(len(tower.dice) for tower in side), sorted(stumps)

    def side_number(self, towers: Iterable[Tower]) -> int:
        return self._side_numbers[self._forms(towers)]

    def _forms(self, towers: Iterable[Tower]) -> tuple[int, ...]:
        return tuple(sorted([self._form_numbers[tower.dice] for tower in towers]))

    def cell(self, state: ThreeTowersState) -> int | None:
        if state.hand is not None:
            return None
        mover, waiter = state.seat - 1, 2 - state.seat
        burghs, runs = state.burghs, state.runs
        pair = pair_number(self.side_number(burghs[waiter]), self.side_number(burghs[mover]))
        return pair * RUN_PAIRS + runs[waiter] * RAZING_RUN + runs[mover]

    @staticmethod
    def size(game: ThreeTowers) -> Size:
        sides = comb(_count_forms(game) + game.plots - 1, game.plots)
        positions = sides * sides * RUN_PAIRS
        pace = _STALLING_PACE if _may_stall(game) else _PACE
        # Where play may stall, the lists of slow pairs add an eighth to the table.
        memory = 4 * positions + (positions // 2 if _may_stall(game) else 0)
        return Size(positions, memory, 2 * positions, pace * usual_sweeps(game) * positions)


def pair_number(waiter: int, mover: int) -> int:
    """Numbers the pairs so that (a, b) and (b, a), which are solved together, share a row."""
    if waiter >= mover:
        return waiter * waiter + mover
    return mover * mover + mover + 1 + waiter


def usual_sweeps(game: ThreeTowers) -> int:
    """Forecasts the work, in whole sweeps. Taller towers are knocked down more often."""
    return round((30 if _may_stall(game) else 15) * pow(max(game.height / 3, 1), 2.5))


def _may_stall(game: ThreeTowers) -> bool:
    return game.dead_ends or game.has_scarce_stone


def kinds_of_die(game: ThreeTowers) -> list[Die]:
    """Lists every die that can be rolled, by rising value."""
    return sorted(roll.dice[0] for colour in game.bag for roll in game.rolls[colour])


def _colours(dice: Iterable[Die]) -> tuple[str, ...]:
    return tuple(sorted(die.colour for die in dice))


def _form(tower: Tower) -> Hashable:
    # Only a raze touches a secured tower, and that just returns its dice to the quarry.
    return _colours(tower.dice) if tower.secured else tower.dice


def _raisings(tower: Tower, game: ThreeTowers) -> Iterator[Tower]:
    if not tower.finished:
        ceiling = game.masonry.ceiling(len(tower.dice) + 1)
        yield from (
            tower.raised(die) for die in kinds_of_die(game) if tower.top < die.value <= ceiling
        )


def _towers_from(tower: Tower, game: ThreeTowers) -> Iterator[Tower]:
    yield tower
    for raised in _raisings(tower, game):
        yield from _towers_from(raised, game)


def _count_forms(game: ThreeTowers) -> int:
    """Counts the forms without listing them: towers of one top and colours grow alike."""
    level = Counter({game.empty_plot: 1})
    count, secured = 1, set()
    for _ in range(game.height):
        examples: dict[Hashable, Tower] = {}
        above: Counter[Tower] = Counter()
        for tower, alike in level.items():
            for raised in _raisings(tower, game):
                if raised.secured:
                    secured.add(_form(raised))
                else:
                    above[examples.setdefault((raised.top, _colours(raised.dice)), raised)] += alike
        level = above
        count += level.total()
    return count + len(secured)
