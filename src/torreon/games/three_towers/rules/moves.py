"""Which moves a die allows."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from torreon.engine.steps import Move, Place, Verb

if TYPE_CHECKING:
    from torreon.games.three_towers.rules.state import ThreeTowersState

VERBS = {
    "build": Verb("build 1a", places=1),
    "cap": Verb("cap 1a", places=1),
    "swap": Verb("swap 1a 2b", places=2),
    "blast": Verb("blast 2b", places=1),
    "raze": Verb("raze 2b", places=1),
    "again": Verb("again"),
    "pass": Verb("pass"),
}
AGAIN, PASS = Move("again"), Move("pass")
RAZING_RUN = 3
OWN_TOWERS_IN_SWAP = {"both-own": 2, "one-own": 1, "any": 0}

_ONLY_PASS = (PASS,)


class MoveBook:
    """A game's moves on one place, made once and found by seat index and column."""

    def __init__(self, players: int, plots: int) -> None:
        self.places = [
            [Place(seat, column) for column in range(plots)] for seat in range(1, players + 1)
        ]
        self.build, self.cap, self.blast, self.raze = (
            [[Move(verb, (place,)) for place in row] for row in self.places]
            for verb in ("build", "cap", "blast", "raze")
        )


def legal_moves(state: ThreeTowersState, value: int) -> tuple[Move, ...]:
    """Returns the moves for a die in hand, in the order of `VERBS` and then by place."""
    if value >= state.game.sides:
        return (
            *_builds(state, value),
            *_caps(state, value),
            *_swaps(state),
            *_attacks(state),
            AGAIN,
            PASS,
        )
    if state.last_chance:
        return _ONLY_PASS
    return (*_builds(state, value), PASS)


def _builds(state: ThreeTowersState, value: int) -> list[Move]:
    if state.borrowing:
        return []
    mover = state.seat - 1
    moves = state.game.book.build[mover]
    return [
        moves[column] for column, tower in enumerate(state.burghs[mover]) if value in tower.builds
    ]


def _caps(state: ThreeTowersState, value: int) -> list[Move]:
    if state.borrowing:
        return []
    mover = state.seat - 1
    moves = state.game.book.cap[mover]
    return [
        moves[column]
        for column, tower in enumerate(state.burghs[mover])
        if value in tower.replaces and value != tower.top
    ]


def _swaps(state: ThreeTowersState) -> list[Move]:
    seat = state.seat
    own_needed = OWN_TOWERS_IN_SWAP[state.game.swap]
    open_towers = [
        (place, tower)
        for places, burgh in zip(state.game.book.places, state.burghs, strict=True)
        for place, tower in zip(places, burgh, strict=True)
        if tower.replaces
    ]
    return [
        Move("swap", (here, there))
        for (here, first), (there, second) in combinations(open_towers, 2)
        if first.top in second.replaces
        and second.top in first.replaces
        and first.top != second.top
        and (here.seat == seat) + (there.seat == seat) >= own_needed
    ]


def _attacks(state: ThreeTowersState) -> list[Move]:
    mover = state.seat - 1
    book = state.game.book
    razing = state.runs[mover] == RAZING_RUN
    blasts, razes = [], []
    for rival, burgh in enumerate(state.burghs):
        if rival == mover:
            continue
        for column, tower in enumerate(burgh):
            if tower.dice and not tower.secured:
                blasts.append(book.blast[rival][column])
            if tower.dice and razing:
                razes.append(book.raze[rival][column])
    return blasts + razes
