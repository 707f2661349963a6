"""Judges Towers for three by a table of stacked armies: one full tower, and lone markers.

The file has an entry for every three forms in turn order: the mover's chance, the next seat's,
and the mover's plan in four parts of two bits: the split, and the target for 1, 2 and 3 dice.
"""

import struct
from collections.abc import Sequence
from importlib.resources.abc import Traversable

from torreon.bots.hard.network import Network
from torreon.bots.hard.odds import CERTAIN, Chances, share_out
from torreon.engine import Move
from torreon.games.towers.bots.siege import Armies, Army, Siege
from torreon.games.towers.rules import Towers, TowersState

SEATS = TOWERS = 3
# The most markers that `hard` can come to hold.
FULLEST = 15
FORMS = 1 + FULLEST * TOWERS
SURE = (1 << 16) - 1

_ENTRY = struct.Struct("<2HB")


class TabledCrowd(Siege):
    """Judges three stacked armies by a table. A network corrects for other layouts."""

    doubt = 0

    def __init__(self, game: Towers, network: Network, path: Traversable) -> None:
        super().__init__(game, network)
        self._table = path.read_bytes()

    def plan(self, state: TowersState) -> Move | None:
        if not all(map(is_tabled, state.armies)):
            return None
        if state.left:
            return self.choices(state)[0]
        *_, plan = self._entry(state.armies, state.seat)
        if state.phase == "choose":
            return state.game.splits[plan & 3]
        turn, on_fullest = divmod(plan >> 2 * state.dice & 3, 2)
        rival = (state.seat + turn) % SEATS + 1
        targets = [move for move in state.moves() if move.places[0].seat == rival]
        return (max if on_fullest else min)(targets, key=lambda it: state.markers(it.places[0]))

    def _entry(self, armies: Armies, mover: int) -> tuple[int, ...]:
        number = 0
        for wait in range(SEATS):
            number = number * FORMS + form_of(_stacked(armies[(mover - 1 + wait) % SEATS]))
        return _ENTRY.unpack_from(self._table, number * _ENTRY.size)

    def _judge(self, armies: Armies, mover: int) -> Chances:
        own, following, _ = self._entry(armies, mover)
        in_turn = own, following, SURE - own - following
        shares = [
            max(in_turn[(index + 1 - mover) % SEATS], 1) * any(army)
            for index, army in enumerate(armies)
        ]
        if not all(map(is_tabled, armies)):
            stacked = tuple(map(_stacked, armies))
            real, ideal = (share_out(self._strengths(it, mover)) for it in (armies, stacked))
            shares = [
                share * CERTAIN * real[index] // (ideal[index] or 1)
                for index, share in enumerate(shares)
            ]
        total = sum(shares)
        return tuple([share * CERTAIN // total for share in shares])


def is_tabled(army: Army) -> bool:
    return sorted(army)[-2] <= 1 and sum(army) <= FULLEST


def form_of(stacked: Sequence[int]) -> int:
    """Returns an army's index in the table, or 0 if it is out. Its towers come smallest first."""
    standing = len(stacked) - stacked.count(0)
    return standing and (stacked[-1] - 1) * TOWERS + standing


def _stacked(army: Army) -> Army:
    lone = [min(markers, 1) for markers in sorted(army)[:-1]]
    return (*lone, min(sum(army), FULLEST) - sum(lone))
