"""Chances as text, in the reader's language."""

from collections.abc import Callable
from math import ceil, floor

from torreon.coach import Judge
from torreon.coach.basis import basis_of, meaning
from torreon.coach.hints import CoachFigure
from torreon.coach.judge import Basis
from torreon.engine import State
from torreon.language import Message, numbers
from torreon.solutions.forecast import obstacle
from torreon.terminal.narrator import Narrator


def percent(share: float, rounding: Callable[[float], int] = round) -> Message:
    return numbers.percent(rounding(share * 1000) / 1000, 1)


def points(change: float) -> Message:
    """Writes a change in percentage points, with its sign."""
    tenths = round(change * 1000)
    return numbers.numeral(f"{tenths / 10:+.1f}") if tenths else numbers.number(0, 1)


def figure_text(figure: CoachFigure) -> Message:
    if figure["bounds"]:
        # They are rounded outwards, so that what is printed still holds.
        low, high = percent(figure["bounds"][0], floor), percent(figure["bounds"][1], ceil)
        return Message("coach.between", low=low, high=high)
    if figure["likely_error"] is None:
        return percent(figure["chance"])
    return within(figure["chance"], figure["likely_error"])


def within(share: float, likely_error: float) -> Message:
    error = numbers.number(ceil(likely_error * 1000) / 10, 1)
    return Message("coach.about_within", figure=percent(share), error=error)


def hedged(share: float, likely_error: float | None, basis: Basis) -> Message:
    """Writes a review's figure, marked as approximate unless it is exact."""
    if likely_error is not None:
        return within(share, likely_error)
    return Message("coach.about", figure=percent(share)) if basis == "bounds" else percent(share)


def tell_basis(narrator: Narrator, judge: Judge, state: State | None, too_rough: bool) -> None:
    found, screen = basis_of(judge, state), narrator.screen
    narrator.say(meaning(found["basis"], too_rough))
    if way := found["way_to_exact"]:
        # Where there is a command to run, it stays on one line, to be copied.
        blocked = obstacle(judge.game)
        has_command = blocked is None or blocked.cause == "missing_extra"
        write = screen.write_whole if has_command else screen.write
        write(narrator.roster.say(Message.from_json(way)))
