"""The analysis board's editor, which sets up a position one change at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypedDict

from torreon.engine import Place, State
from torreon.engine.display import DieData
from torreon.engine.steps import read_place
from torreon.errors import NotationError, PositionError
from torreon.language import Message, quoted, seat_name
from torreon.language.message import MessageJson


class CoachChoice(TypedDict):
    value: str
    label: MessageJson
    die: DieData | None


class CoachField(TypedDict):
    name: str
    label: MessageJson
    value: str
    choices: list[CoachChoice]


class Editor(ABC):
    """An editor only writes position texts. The rules decide whether a position is possible."""

    @abstractmethod
    def tools(self, state: Any) -> list[CoachChoice]:
        """Lists what can be done to any plot or tower."""

    @abstractmethod
    def fields(self, state: Any) -> list[CoachField]: ...

    @abstractmethod
    def with_tool(self, state: Any, place: Place, tool: str) -> list[str]:
        """Returns position texts to try in order. Later ones keep less of the position."""

    @abstractmethod
    def with_field(self, state: Any, name: str, value: str) -> list[str]:
        """Returns position texts to try in order."""

    def edit(self, state: State, target: str, value: str) -> State:
        """Returns the position after one change. `target` is a place, or the name of a field."""
        place = read_place(target)
        places = [one for seat in state.seats for one in state.places(seat)]
        fields = {one["name"]: one["choices"] for one in self.fields(state)}
        if place and place in places and _offers(self.tools(state), value):
            *preferred, last = self.with_tool(state, place, value)
        elif _offers(fields.get(target, ()), value):
            *preferred, last = self.with_field(state, target, value)
        else:
            raise NotationError(Message("coach.error.edit", text=quoted(f"{target} {value}")))
        for text in preferred:
            with suppress(PositionError):
                return state.game.parse(text)
        try:
            return state.game.parse(last)
        except PositionError as error:
            # The full message quotes a text that the editor wrote, which the user never saw.
            raise PositionError(Message("coach.error.cannot_be", problem=error.reason)) from None


def choice(value: str, label: Message, die: DieData | None = None) -> CoachChoice:
    """Makes one value of a field, or one tool. The page draws `die` in place of the label."""
    return {"value": value, "label": label.to_json(), "die": die}


def field(name: str, label: Message, value: str, choices: list[CoachChoice]) -> CoachField:
    """Makes a setting of a position other than its towers, such as the seat to move."""
    return {"name": name, "label": label.to_json(), "value": value, "choices": choices}


def seat_field(state: State) -> CoachField:
    seats = [seat for seat in state.seats if not state.is_out(seat)]
    choices = [choice(str(seat), seat_name(seat)) for seat in seats]
    return field("seat", Message("coach.edit.seat"), str(state.seat), choices)


def number_field(name: str, label: Message, value: int, numbers: Iterable[int]) -> CoachField:
    choices = [choice(str(number), Message("coach.number", number=number)) for number in numbers]
    return field(name, label, str(value), choices)


def _offers(choices: Iterable[CoachChoice], value: str) -> bool:
    return any(one["value"] == value for one in choices)
