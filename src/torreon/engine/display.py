"""What interfaces show of a game. None of it affects play, and the default is plain notation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from torreon.engine.game import State
from torreon.engine.steps import Move, Place, Roll, Step
from torreon.language import Message, seat_name

# A game declares the shape of its facts as the TypedDict that its function returns.
Facts: TypeAlias = Mapping[str, Any]
# A move hands a rival the game at once, or leaves the mover a tower that cannot be finished.
Risk: TypeAlias = Literal["losing", "dead_end"]


class DieData(TypedDict):
    text: str
    value: int
    face: int
    colour: str
    six: bool


class Deadlock(NamedTuple):
    """Why a game shows no sign of ending, and perhaps a preset whose games do end."""

    why: Message
    preset: str | None = None


def _tell_in_notation(state: State, step: Step) -> list[Message]:
    return [Message("notation.told", who=seat_name(state.seat), step=str(step))]


def _offer_in_notation(state: State, move: Move) -> Message:
    return Message("notation.text", text=str(move))


@dataclass(frozen=True)
class Display:
    """A game's functions for showing itself. Each takes a state of that game first."""

    # The facts from which an interface draws the position without knowing a rule.
    board: Callable[[Any], Facts] = lambda state: {}
    # The facts with which an interface offers the next step: previews, odds, reasons to refuse.
    choices: Callable[[Any], Facts] = lambda state: {}
    # The facts from which an interface draws a roll made in the position.
    throw: Callable[[Any, Roll], Facts] = lambda state, roll: {}
    # The colours and counts of the dice that the next roll is drawn from, if they differ.
    bag: Callable[[Any], list[tuple[str, int]]] = lambda state: []
    # What a legal step does, for the log.
    tell: Callable[[Any, Step], list[Message]] = _tell_in_notation
    # What a house rule's own move does, if there is more to tell than its label.
    tell_added: Callable[[Any, Move], list[Message]] = lambda state, move: []
    # What a series of several moves does, if the game can say so at once.
    tell_series: Callable[[Any, Sequence[Step]], list[Message]] = lambda state, steps: []
    # What a legal move would do, for whoever is choosing.
    offer: Callable[[Any, Move], Message] = _offer_in_notation
    # What the seat to act should know before it does.
    notices: Callable[[Any], list[Message]] = lambda state: []
    # Unlike a notice, a reminder may stay all game.
    reminders: Callable[[Any], list[Message]] = lambda state: []
    # What house rules say about each tower that they label.
    tower_labels: Callable[[Any], dict[Place, list[Message]]] = lambda state: {}
    # The moves that a player is asked to confirm, when another move would be safe.
    risks: Callable[[Any], dict[Move, Risk]] = lambda state: {}
    # A sign, in the position itself, that the game may never end.
    deadlock: Callable[[Any], Deadlock | None] = lambda state: None
    # Whether play has moved on from the first state to the second. Long spells without are draws.
    advances: Callable[[Any, Any], bool] = lambda before, after: True


_NOTATION = Display()


def display_of(state: State) -> Display:
    return state.game.parts.display or _NOTATION


def label_sentences(state: State) -> list[Message]:
    """The towers' labels, for an interface that cannot draw them."""
    return [
        Message("house.notice.tower", tower=tower_name(place), labels=tuple(labels))
        for place, labels in display_of(state).tower_labels(state).items()
    ]


@lru_cache(maxsize=256)
def tower_name(place: Place) -> Message:
    return Message("tower_of", who=seat_name(place.seat), letter=place.letter.upper())
