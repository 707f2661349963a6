"""Numbers as messages: their digits are written here, and a catalogue puts in its own marks."""

import math
from fractions import Fraction

from torreon.language.message import Message

NUMBER_KEY = "format.number"


def numeral(digits: str) -> Message:
    """A number as English writes it, such as "1,234.5" or "2.0e-06"."""
    return Message(NUMBER_KEY, digits=digits)


def number(value: float | Fraction, places: int = 0) -> Message:
    return numeral(f"{_rounded(value, places):,.{places}f}")


def _rounded(value: float | Fraction, places: int) -> float:
    """Halves go away from zero, as at school. Python's own rounding takes them to even."""
    if not math.isfinite(value):
        return float(value)
    scale = 10**places
    units = math.floor(abs(Fraction(value)) * scale + Fraction(1, 2))
    return math.copysign(units / scale, value)


def percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=number(share * 100, places))


def chance_points(share: float | Fraction, places: int = 0) -> Message:
    """In percentage points. It never rounds the possible to the impossible or the certain."""
    step, rounded = 10.0**-places, _rounded(share * 100, places)
    if 0 < share < 1 and rounded in (0, 100):
        return numeral(f">{100 - step:.{places}f}" if rounded else f"<{step:.{places}f}")
    return number(share * 100, 0 if share in (0, 1) else places)


def chance_percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=chance_points(share, places))
