"""The feats of Towers."""

from torreon.engine.steps import Roll, Step
from torreon.games.towers.rules.odds import SIDES
from torreon.games.towers.rules.state import TowersState as State
from torreon.table.honours import Feat

_SIXES_NEEDED = 3


def _attacked(before: State) -> int | None:
    """Returns the seat that the dice are about to be thrown at."""
    return before.target.seat if before.target else None


def _ruin(before: State, _: Step, after: State) -> int | None:
    return before.seat if before.target and not after.markers(before.target) else None


def _held(before: State, step: Step, after: State) -> int | None:
    outnumbered = isinstance(step, Roll) and len(step.dice) > len(step.defence)
    return _attacked(before) if outnumbered and after.armies == before.armies else None


def _stronghold(before: State, _: Step, after: State) -> int | None:
    if before.phase != "place":
        return None
    return before.seat if max(after.armies[before.seat - 1]) > before.game.markers else None


def _unbroken(before: State, _: Step, after: State) -> int | None:
    winner = after.winner
    return winner if winner and before.game.towers > 1 and all(after.armies[winner - 1]) else None


def _one_marker(before: State, _: Step, after: State) -> int | None:
    seat = _attacked(before)
    if seat is None:
        return None
    return seat if sum(after.armies[seat - 1]) == 1 < sum(before.armies[seat - 1]) else None


def _sixes(before: State, step: Step, _: State) -> int | None:
    if not isinstance(step, Roll):
        return None
    return before.seat if sum(die.value == SIDES for die in step.dice) >= _SIXES_NEEDED else None


FEATS = (
    Feat("ruin", _ruin),
    Feat("held", _held),
    Feat("stronghold", _stronghold),
    Feat("unbroken", _unbroken, must_win=True),
    Feat("one_marker", _one_marker, must_win=True),
    Feat("sixes", _sixes),
)
