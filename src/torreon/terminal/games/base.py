"""What the terminal needs to know about a game, beyond what every state offers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from torreon.games import Move, Place, Roll, State, Step
from torreon.language import Message
from torreon.terminal.blocks import Block
from torreon.terminal.roster import Roster


class Option(NamedTuple):
    """A line of the menu. `typed` is what could be typed instead of its number."""

    number: int
    typed: str
    label: Message
    moves: tuple[Move, ...]


class Face(ABC):
    @abstractmethod
    def board(self, state: State, roster: Roster, width: int, playing: bool) -> Block:
        """The position. Once play has stopped, nobody is shown as the one to move."""

    @abstractmethod
    def place(self, state: State, place: Place, roster: Roster) -> Block:
        """One plot or tower alone."""

    def throw(self, state: State, roll: Roll, roster: Roster, width: int) -> Block:
        """A picture of a roll, if the board that follows will not show it."""
        return []

    def tell(self, state: State, steps: Sequence[Step]) -> list[Message]:
        """What a step does, or a series of moves of one kind."""
        story = []
        for step in steps:
            story += state.tell(step)
            state = state.after(step)
        return story

    def options(self, state: State) -> list[Option]:
        return [
            Option(number, str(move), state.offer(move), (move,))
            for number, move in enumerate(state.moves(), 1)
        ]

    def question(self, state: State) -> Message:
        """What the menu answers."""
        return Message("terminal.ask.move")

    @abstractmethod
    def spell_out(self, state: State, text: str) -> str:
        """The moves for which lower-case `text` is short, or else `text`."""

    @abstractmethod
    def roll_question(self, state: State) -> Message:
        """Asks for real dice to be rolled."""

    @abstractmethod
    def spell_out_roll(self, state: State, text: str) -> str:
        """The roll for the faces typed, or else `text`."""


def named_place(text: str, seat: int) -> str | None:
    """`2b` as it is, and a bare letter as that seat's."""
    if not re.fullmatch(r"[0-9]?[a-h]", text):
        return None
    return text if text[0].isdigit() else f"{seat}{text}"
