"""All the burghs' towers together."""

from __future__ import annotations

from typing import TypeAlias

from torreon.games.steps import GREEN, RED, Place
from torreon.games.three_towers.tower import Tower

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
