"""How the terminal shows a game, and reads what is typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from torreon.games import Game, Move, Place, Roll, State, Step
from torreon.games.display import display_of
from torreon.games.parts import Part
from torreon.language import Message
from torreon.terminal.blocks import Block, block
from torreon.terminal.roster import Roster


class Option(NamedTuple):
    """A line of the menu. `typed` is what could be typed instead of its number."""

    number: int
    typed: str
    label: Message
    moves: tuple[Move, ...]


class Face:
    """This one shows and reads the notation. A game's own face draws, and takes shorthand."""

    # What may be typed as a move.
    help = Message("terminal.help.notation")

    def board(self, state: State, roster: Roster, width: int, playing: bool) -> Block:
        """The position. Once play has stopped, nobody is shown as the one to move."""
        return block([str(state)], "bold")

    def place(self, state: State, place: Place, roster: Roster) -> Block:
        """One plot or tower alone."""
        return []

    def throw(self, state: State, roll: Roll, roster: Roster, width: int) -> Block:
        """A picture of a roll, if the board that follows will not show it."""
        return []

    def tell(self, state: State, steps: Sequence[Step]) -> list[Message]:
        """What a step does, or a series of moves of one kind."""
        if len(steps) > 1 and (whole := display_of(state).tell_series(state, steps)):
            return whole
        story = []
        for step in steps:
            story += display_of(state).tell(state, step)
            state = state.after(step)
        return story

    def options(self, state: State) -> list[Option]:
        return [
            Option(number, str(move), display_of(state).offer(state, move), (move,))
            for number, move in enumerate(state.moves(), 1)
        ]

    def heading(self, verb: str) -> Message:
        """What stands over the moves of one kind, in a menu too long to describe each."""
        return Message("notation.text", text=verb)

    def question(self, state: State) -> Message:
        """What the menu answers."""
        return Message("terminal.ask.move")

    def spell_out(self, state: State, text: str) -> str:
        """The moves for which lower-case `text` is short, or else `text`."""
        return text

    def roll_question(self, state: State) -> Message:
        """Asks for real dice to be rolled."""
        return Message("terminal.ask.roll")

    def spell_out_roll(self, state: State, text: str) -> str:
        """The roll for the faces typed, or else `text`."""
        return f"roll {text}" if text[:1].isdigit() else text


_FACE = Part[Face]("terminal.{game}.face", "FACE", with_house=True)


def face_of(game: Game) -> Face:
    own = _FACE.of(game) or Face()
    if game.house is None:
        return own
    from torreon.terminal.house_face import HouseFace

    return HouseFace(own, game.house)


def named_place(text: str, seat: int) -> str | None:
    """`2b` as it is, and a bare letter as that seat's."""
    if not re.fullmatch(r"[0-9]?[a-h]", text):
        return None
    return text if text[0].isdigit() else f"{seat}{text}"
