"""A head start in Towers: the rivals set up a smaller army, so it fits under any supply."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from torreon.engine.head_start import ENOUGH_STEPS

# The shares of its towers and of its markers that a seat keeps, by the steps that it is behind.
_SHARES = (
    (Fraction(1), Fraction(4, 5)),
    (Fraction(1), Fraction(3, 5)),
    (Fraction(1), Fraction(2, 5)),
    (Fraction(2, 3), Fraction(2, 5)),
    (Fraction(2, 3), Fraction(1, 5)),
    (Fraction(1, 3), Fraction(1, 10)),
)


class Muster(NamedTuple):
    """The towers and markers that a seat sets up. Its other towers start as ruins."""

    towers: int
    markers: int


def ladder(towers: int, markers: int) -> list[Muster]:
    """Lists a seat's muster by how many steps it is behind the seat with the most, from 0."""
    musters = [Muster(towers, markers)]
    for tower_share, marker_share in _SHARES:
        standing = ceil(towers * tower_share)
        musters.append(Muster(standing, max(standing, round(markers * marker_share))))
    musters = list(dict.fromkeys(musters))
    # A small army rounds to the same steps, and has more when it loses a marker at a time.
    one_by_one = [Muster(min(towers, left), left) for left in range(markers, 0, -1)]
    return musters if len(musters) > ENOUGH_STEPS else max(musters, one_by_one, key=len)
