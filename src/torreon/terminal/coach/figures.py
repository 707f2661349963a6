"""Chances as text, in the reader's language."""

from collections.abc import Callable
from math import ceil, floor

from torreon.coach import Judge
from torreon.coach.basis import meaning, solve_command, way_to_exact
from torreon.coach.hints import Figure
from torreon.coach.judge import Basis
from torreon.language import Message, numbers
from torreon.terminal.narrator import Narrator


def percent(share: float, rounding: Callable[[float], int] = round) -> Message:
    return numbers.percent(rounding(share * 1000) / 1000, 1)


def points(change: float) -> Message:
    """A change in percentage points, with its sign."""
    tenths = round(change * 1000)
    return numbers.numeral(f"{tenths / 10:+.1f}") if tenths else numbers.number(0, 1)


def figure_text(figure: Figure) -> Message:
    if figure.bounds:
        # Outwards, so that what is printed still holds.
        low, high = percent(figure.bounds[0], floor), percent(figure.bounds[1], ceil)
        return Message("coach.between", low=low, high=high)
    if figure.likely_error is None:
        return percent(figure.chance)
    return within(figure.chance, figure.likely_error)


def within(share: float, likely_error: float) -> Message:
    error = numbers.number(ceil(likely_error * 1000) / 10, 1)
    return Message("coach.about_within", figure=percent(share), error=error)


def hedged(share: float, likely_error: float | None, basis: Basis) -> Message:
    """A review's figure, which with bounds is only their middle."""
    if likely_error is not None:
        return within(share, likely_error)
    return Message("coach.about", figure=percent(share)) if basis == "bounds" else percent(share)


def tell_basis(narrator: Narrator, judge: Judge, basis: Basis, too_rough: bool) -> None:
    narrator.say(meaning(basis, too_rough))
    if basis == "estimate" and (way := way_to_exact(judge)):
        text, screen = narrator.roster.say(way), narrator.screen
        (screen.write_whole if solve_command(judge.game) in text else screen.write)(text)
