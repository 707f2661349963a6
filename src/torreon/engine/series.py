"""A series: one seat's moves of one kind in a row, such as placing markers.

It is sent, told, judged and undone as one. A roll always stands alone.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from torreon.engine.game import State
from torreon.engine.steps import Move, Step
from torreon.errors import HouseRuleError

_Chosen = TypeVar("_Chosen", bound=Step)


class Series(NamedTuple):
    """A series' steps and the states around them. `number` counts its first step, from 1."""

    number: int
    states: list[State]
    steps: list[Step]


def continues(before: State, last: Step, state: State, step: Step) -> bool:
    """Whether `step`, made in `state`, is of one series with `last`, made in `before`."""
    if not (isinstance(last, Move) and isinstance(step, Move)):
        return False
    return step.verb == last.verb and state.seat == before.seat


def in_series(start: State, steps: Iterable[Step]) -> Iterator[Series]:
    series, state = None, start
    for number, step in enumerate(steps, 1):
        if series and not continues(series.states[-2], series.steps[-1], state, step):
            yield series
            series = None
        series = series or Series(number, [state], [])
        state = state.after(step)
        series.steps.append(step)
        series.states.append(state)
    if series:
        yield series


def as_command(steps: Iterable[Step]) -> str:
    """Writes steps as one command for a table."""
    return "; ".join(map(str, steps))


def series_command(state: State, choose: Callable[[State], Step | None]) -> str:
    return as_command(series_from(state, choose))


def series_from(state: State, choose: Callable[[State], _Chosen | None]) -> list[_Chosen]:
    """Returns the steps of the series that begins here. `choose` may end it with None."""
    steps: list[_Chosen] = []
    while (step := choose(state)) is not None:
        try:
            before, state = state, state.after(step)
        except HouseRuleError:
            return steps or [step]  # Play goes right up to the fault, and it is told there.
        steps.append(step)
        following = state.moves()
        if not (following and continues(before, step, state, following[0])):
            break
    return steps
