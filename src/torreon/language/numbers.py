"""Numbers as messages: their digits are written here, and a catalogue puts in its own marks."""

from fractions import Fraction

from torreon.language.message import Message

NUMBER_KEY = "format.number"


def numeral(digits: str) -> Message:
    """A number as English writes it, such as "1,234.5" or "2.0e-06"."""
    return Message(NUMBER_KEY, digits=digits)


def number(value: float | Fraction, places: int = 0) -> Message:
    if isinstance(value, Fraction):  # As a float it could fall on the other side of a half.
        value = float(round(value, places))
    return numeral(f"{value:,.{places}f}")


def percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=number(share * 100, places))


def chance_points(share: float | Fraction, places: int = 0) -> Message:
    """In percentage points. It never rounds the possible to the impossible or the certain."""
    step, rounded = 10.0**-places, round(share * 100, places)
    if 0 < share < 1 and rounded in (0, 100):
        return numeral(f">{100 - step:.{places}f}" if rounded else f"<{step:.{places}f}")
    return number(share * 100, 0 if share in (0, 1) else places)


def chance_percent(share: float | Fraction, places: int = 0) -> Message:
    return Message("format.percent", number=chance_points(share, places))
