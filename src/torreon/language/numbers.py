"""Numbers as messages: their digits are written here, and a catalogue puts in its own marks."""

import math
from fractions import Fraction

from torreon.language.message import Message

NUMBER_KEY = "format.number"


def numeral(digits: str) -> Message:
    """Wraps a number as English writes it, such as "1,234.5" or "2.0e-06", for translation."""
    return Message(NUMBER_KEY, digits=digits)


def number(value: float | Fraction, places: int = 0) -> Message:
    return numeral(f"{_rounded(value, places):,.{places}f}")


def _rounded(value: float | Fraction, places: int) -> float:
    """Rounds halves away from zero, as at school. Python's own rounding takes them to even."""
    if not math.isfinite(value):
        return float(value)
    scale = 10**places
    units = math.floor(abs(Fraction(value)) * scale + Fraction(1, 2))
    return math.copysign(units / scale, value)


def percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=number(share * 100, places))


def chance_points(share: float | Fraction, places: int = 0) -> Message:
    """Writes percentage points, but 0 or 100 only for what is impossible or certain."""
    step, rounded = 10.0**-places, _rounded(share * 100, places)
    if 0 < share < 1 and rounded in (0, 100):
        return numeral(f">{100 - step:.{places}f}" if rounded else f"<{step:.{places}f}")
    return number(share * 100, 0 if share in (0, 1) else places)


def chance_percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=chance_points(share, places))


_MOST_SECONDS = 90
_UNITS = ("kB", "MB", "GB", "TB", "PB")
_LONGEST_COUNT = 15
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def count_text(count: int) -> Message:
    digits = str(count)
    if len(digits) <= _LONGEST_COUNT:
        return number(count)
    return numeral(f"{digits[0]}×10" + str(len(digits) - 1).translate(_SUPERSCRIPTS))


def size_text(size: int) -> Message:
    """Writes a size in bytes, rounded up, in the first unit that needs at most four digits."""
    for unit in _UNITS:
        size = -(-size // 1000)
        if size < 10_000 or unit == _UNITS[-1]:
            break
    return Message("solver.size", number=count_text(size) if size >= 10_000 else size, unit=unit)


def duration(seconds: float) -> Message:
    """Writes a rough time, rounded up."""
    if seconds <= _MOST_SECONDS:
        return Message("solver.seconds", count=max(math.ceil(seconds), 1))
    return Message("solver.minutes", count=math.ceil(seconds / 60))


def time_left(seconds: float) -> Message:
    return Message("solver.time_left", time=duration(seconds))
