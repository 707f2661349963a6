"""How the terminal shows a game, and reads what is typed."""

import re
from typing import Any, Generic, NamedTuple, TypeVar

from torreon.engine import Game, Move, Place, Roll, State
from torreon.engine.display import display_of
from torreon.language import Message
from torreon.terminal.blocks import Block, block
from torreon.terminal.roster import Roster

AnyState = TypeVar("AnyState", bound=State)


class Option(NamedTuple):
    """A line of the menu. `typed` is what could be typed instead of its number."""

    number: int
    typed: str
    label: Message
    moves: tuple[Move, ...]


class Presenter(Generic[AnyState]):
    """Shows positions and reads moves in notation. A game's subclass draws, and reads shorthand."""

    # What may be typed as a move.
    help = Message("terminal.help.notation")

    def board(self, state: AnyState, roster: Roster, width: int, playing: bool) -> Block:
        """Draws the position. Once play has stopped, nobody is shown as the one to move."""
        return block([str(state)], "bold")

    def place(self, state: AnyState, place: Place, roster: Roster) -> Block:
        """Draws one plot or tower alone."""
        return []

    def throw(self, state: AnyState, roll: Roll, roster: Roster, width: int) -> Block:
        """Draws a roll, if the board that follows will not show it."""
        return []

    def options(self, state: AnyState) -> list[Option]:
        return [
            Option(number, str(move), display_of(state).offer(state, move), (move,))
            for number, move in enumerate(state.moves(), 1)
        ]

    def heading(self, verb: str) -> Message:
        """Returns the heading for the moves of one kind, in a menu too long to describe each."""
        return Message("notation.text", text=verb)

    def question(self, state: AnyState) -> Message:
        """Returns the question that stands over the menu."""
        return Message("terminal.ask.move")

    def spell_out(self, state: AnyState, text: str) -> str:
        """Expands lower-case shorthand into moves. Any other text is returned unchanged."""
        return text

    def roll_question(self, state: AnyState) -> Message:
        """Asks for real dice to be rolled."""
        return Message("terminal.ask.roll")

    def spell_out_roll(self, state: AnyState, text: str) -> str:
        """Expands typed faces into a roll. Any other text is returned unchanged."""
        return f"roll {text}" if text[:1].isdigit() else text


def presenter_of(game: Game) -> Presenter[Any]:
    return game.parts.terminal or Presenter()


def named_place(text: str, seat: int) -> str | None:
    """Reads a place: `2b` as it is, and a bare letter as a place of the given seat."""
    if not re.fullmatch(r"[0-9]?[a-h]", text):
        return None
    return text if text[0].isdigit() else f"{seat}{text}"
