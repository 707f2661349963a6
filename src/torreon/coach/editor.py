"""Setting up a position one change at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict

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


class Choice(NamedTuple):
    """`die` holds the facts from which a face can draw it."""

    value: str
    label: Message
    die: DieData | None = None

    def to_json(self) -> CoachChoice:
        return {"value": self.value, "label": self.label.to_json(), "die": self.die}


class Field(NamedTuple):
    """Something about a position other than its towers."""

    name: str
    label: Message
    value: str
    choices: Sequence[Choice]

    def to_json(self) -> CoachField:
        choices = [choice.to_json() for choice in self.choices]
        return CoachField(
            name=self.name, label=self.label.to_json(), value=self.value, choices=choices
        )


class Editor(ABC):
    """An editor only writes position texts. Whether one can be is for the rules to say."""

    @abstractmethod
    def tools(self, state: Any) -> list[Choice]:
        """What can be done to any plot or tower."""

    @abstractmethod
    def fields(self, state: Any) -> list[Field]: ...

    @abstractmethod
    def with_tool(self, state: Any, place: Place, tool: str) -> list[str]:
        """Texts to try in order: the later ones give up more of the rest of the position."""

    @abstractmethod
    def with_field(self, state: Any, name: str, value: str) -> list[str]:
        """Texts to try in order."""

    def edit(self, state: State, target: str, value: str) -> State:
        """The position after one change. `target` is a place, or the name of a field."""
        place = read_place(target)
        fields = {field.name: field.choices for field in self.fields(state)}
        if place and _exists(state, place) and _offers(self.tools(state), value):
            *preferred, last = self.with_tool(state, place, value)
        elif _offers(fields.get(target, ()), value):
            *preferred, last = self.with_field(state, target, value)
        else:
            raise NotationError(Message("coach.error.edit", text=quoted(f"{target} {value}")))
        for text in preferred:
            with suppress(PositionError):
                return state.game.parse(text)
        return state.game.parse(last)


def seat_field(state: State) -> Field:
    seats = [seat for seat in range(1, state.game.players + 1) if not state.is_out(seat)]
    choices = [Choice(str(seat), seat_name(seat)) for seat in seats]
    return Field("seat", Message("coach.edit.seat"), str(state.seat), choices)


def number_field(name: str, label: Message, value: int, numbers: Iterable[int]) -> Field:
    choices = [Choice(str(number), Message("coach.number", number=number)) for number in numbers]
    return Field(name, label, str(value), choices)


def _offers(choices: Iterable[Choice], value: str) -> bool:
    return any(choice.value == value for choice in choices)


def _exists(state: State, place: Place) -> bool:
    rows = str(state).split()[0].split("/")
    return 1 <= place.seat <= len(rows) and place.column <= rows[0].count(",")
