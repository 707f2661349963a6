"""A tower is one plot's stack of dice, and the town is all the towers together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from torreon.engine.steps import GREEN, RED, Die, Place


@dataclass(frozen=True)
class Masonry:
    """The settings that decide what a tower may look like."""

    sides: int
    height: int
    lowest: int
    highest: int
    dead_ends: bool
    # A house rule's answer to which value may stand on which, in place of the order and the room.
    fits: Callable[[tuple[int, ...], int], bool] | None = None

    def fitting(self, below: Sequence[Die]) -> tuple[int, ...]:
        assert self.fits is not None
        under, values = tuple(die.value for die in below), range(self.lowest, self.highest + 1)
        return tuple(value for value in values if self.fits(under, value))

    def ceiling(self, level: int) -> int:
        """Returns the highest value allowed at a level, 1 being the bottom: the room rule."""
        if self.dead_ends or level == self.height:
            return self.highest
        return self.sides - (self.height - level)


class Tower:
    """The dice on a plot, bottom first, with the facts that every move asks about them.

    All towers of a game grow from one empty plot and are remembered, so those facts are worked
    out once.
    """

    __slots__ = (
        "_blocked",
        "_raised",
        "_text",
        "builds",
        "dice",
        "finished",
        "lowered",
        "masonry",
        "replaces",
        "secured",
        "top",
    )

    def __init__(
        self, masonry: Masonry, dice: tuple[Die, ...] = (), below: Tower | None = None
    ) -> None:
        level = len(dice)
        self.masonry = masonry
        self._blocked: bool | None = None
        self._raised: dict[Die, Tower] = {}
        self._text = ".".join(map(str, dice)) or "-"
        self.dice = dice
        self.lowered: Tower = below or self
        self.top = dice[-1].value if dice else masonry.lowest - 1
        self.finished = level == masonry.height
        self.secured = self.finished and self.top >= masonry.sides

        # The values that can be built on it. A six is built only as the last die.
        self.builds: Sequence[int] = range(0)
        if not self.finished:
            last = level + 1 == masonry.height
            highest = masonry.highest if last else masonry.sides - 1
            self.builds = range(self.top + 1, min(highest, masonry.ceiling(level + 1)) + 1)

        # The values that can take the top die's place, by a cap or a swap.
        self.replaces: Sequence[int] = range(0)
        if dice and not self.secured:
            lowest = dice[-2].value + 1 if level > 1 else masonry.lowest
            self.replaces = range(lowest, masonry.ceiling(level) + 1)

        if masonry.fits:
            self.builds = () if self.finished else masonry.fitting(dice)
            self.replaces = self.lowered.builds if dice and not self.secured else ()

    @property
    def blocked(self) -> bool:
        """Whether it is a dead end, which no dice could finish."""
        if self._blocked is None:
            onward = (self.raised(Die(value)) for value in self.builds)
            self._blocked = not self.finished and all(tower.blocked for tower in onward)
        return self._blocked

    def takes(self, die: Die) -> bool:
        """Whether the die could be built on it."""
        return die.value in self.builds

    def raised(self, die: Die) -> Tower:
        tower = self._raised.get(die)
        if tower is None:
            tower = self._raised[die] = Tower(self.masonry, (*self.dice, die), self)
        return tower

    def topped(self, die: Die) -> Tower:
        return self.lowered.raised(die)

    def __str__(self) -> str:
        return self._text


Burghs: TypeAlias = tuple[tuple[Tower, ...], ...]


class Town:
    """All the towers, with the totals that only a change to one of them can alter."""

    __slots__ = ("borrowing", "burghs", "complete", "quarry")

    def __init__(self, burghs: Burghs, quarry: dict[str, int], complete: tuple[int, ...]) -> None:
        self.burghs = burghs
        self.quarry = quarry
        self.complete = complete
        # Yellow never shows a six, so a quarry of yellow dice alone could freeze the game.
        self.borrowing = not (quarry[GREEN] or quarry.get(RED))

    def with_tower(self, place: Place, tower: Tower, goal: int) -> Town:
        seat, column = place
        burgh = list(self.burghs[seat - 1])
        old = burgh[column]
        burgh[column] = tower
        burghs = list(self.burghs)
        burghs[seat - 1] = tuple(burgh)

        quarry = self.quarry.copy()
        for die in old.dice:
            quarry[die.colour] += 1
        for die in tower.dice:
            quarry[die.colour] -= 1
        complete = self.complete
        if tower.finished != old.finished:
            complete = complete_seats(tuple(burghs), goal)
        return Town(tuple(burghs), quarry, complete)


def complete_seats(burghs: Burghs, goal: int) -> tuple[int, ...]:
    finished = [[tower.finished for tower in burgh].count(True) for burgh in burghs]
    return tuple([seat for seat, count in enumerate(finished, 1) if count >= goal])
