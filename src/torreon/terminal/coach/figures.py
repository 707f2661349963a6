"""Chances as text, in the reader's language."""

from collections.abc import Callable
from math import ceil, floor

from torreon.coach import Judge
from torreon.coach.basis import meaning, solve_command, way_to_exact
from torreon.coach.hints import Figure
from torreon.language import Message, numbers
from torreon.terminal.narrator import Narrator


def percent(share: float, rounding: Callable[[float], int] = round) -> Message:
    return numbers.percent(rounding(share * 1000) / 1000, 1)


def points(change: float) -> Message:
    """A change in percentage points, with its sign."""
    tenths = round(change * 1000)
    return numbers.numeral(f"{tenths / 10:+.1f}") if tenths else numbers.number(0, 1)


def figure_text(figure: Figure, judge: Judge) -> Message:
    if figure.bounds:
        # Outwards, so that what is printed still holds.
        low, high = percent(figure.bounds[0], floor), percent(figure.bounds[1], ceil)
        return Message("coach.between", low=low, high=high)
    return hedged(percent(figure.chance), judge)


def hedged(figure: Message, judge: Judge) -> Message:
    return figure if judge.basis == "exact" else Message("coach.about", figure=figure)


def tell_basis(narrator: Narrator, judge: Judge) -> None:
    narrator.say(meaning(judge))
    if way := way_to_exact(judge):
        text, screen = narrator.roster.say(way), narrator.screen
        (screen.write_whole if solve_command(judge.game) in text else screen.write)(text)
