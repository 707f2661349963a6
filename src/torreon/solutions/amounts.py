"""Large figures, made easy to read in any language."""

from math import ceil

from torreon.language import Message
from torreon.language.numbers import number, numeral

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
    """Bytes, rounded up, in the first unit that takes no more than four digits."""
    for unit in _UNITS:
        size = -(-size // 1000)
        if size < 10_000 or unit == _UNITS[-1]:
            break
    return Message("solver.size", number=count_text(size) if size >= 10_000 else size, unit=unit)


def duration(seconds: float) -> Message:
    """A rough time, rounded up."""
    if seconds <= _MOST_SECONDS:
        return Message("solver.seconds", count=max(ceil(seconds), 1))
    return Message("solver.minutes", count=ceil(seconds / 60))


def time_left(seconds: float) -> Message:
    return Message("solver.time_left", time=duration(seconds))
