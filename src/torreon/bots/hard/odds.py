"""Winning chances as integers, so that every machine and Python version agrees on them."""

from collections.abc import Sequence
from math import isqrt
from typing import TypeAlias

# Each seat's chance, or its team's, where CERTAIN is a sure win. It is large so that a seat far
# ahead can still tell a quick win from a slow one.
Chances: TypeAlias = tuple[int, ...]
CERTAIN = 1 << 60

# Fractions are counted in parts of ONE. A seat that is ONE stronger has twice the odds.
PRECISION = 12
ONE = 1 << PRECISION

_HALVING = [round(2 ** (20 - part / ONE)) << 40 for part in range(ONE)]


def won_by(seats: Sequence[int], players: int) -> Chances:
    return tuple([CERTAIN * (seat in seats) for seat in range(1, players + 1)])


def share_out(strengths: Sequence[int | None]) -> Chances:
    """Turns the seats' strengths into chances. A seat that is out has the strength None."""
    best = max([strength for strength in strengths if strength is not None])
    weights = [0 if strength is None else _halved(best - strength) + 1 for strength in strengths]
    total = sum(weights)
    return tuple([weight * CERTAIN // total for weight in weights])


def duel(lead: int, seat: int) -> Chances:
    """Returns the chances of two seats, when `seat` is stronger by `lead`."""
    return share_out((lead, 0) if seat == 1 else (0, lead))


def root(amount: int) -> int:
    """Returns a square root. It and the amount are both counted in parts of ONE."""
    return isqrt(amount << PRECISION)


def _halved(times: int) -> int:
    return _HALVING[times % ONE] >> (times >> PRECISION)
