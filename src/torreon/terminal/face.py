"""How the terminal shows a game, and reads what is typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from torreon.engine import Game, Move, Place, Roll, State, Step
from torreon.engine.display import display_of
from torreon.engine.house.house import House
from torreon.engine.house.registry import in_words
from torreon.engine.house.state import HouseState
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
    """Shows positions and reads moves in notation. A game's subclass draws, and reads shorthand."""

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
        """Returns the heading for the moves of one kind, in a menu too long to describe each."""
        return Message("notation.text", text=verb)

    def question(self, state: State) -> Message:
        """Returns the question that stands over the menu."""
        return Message("terminal.ask.move")

    def spell_out(self, state: State, text: str) -> str:
        """Expands lower-case shorthand into moves. Any other text is returned unchanged."""
        return text

    def roll_question(self, state: State) -> Message:
        """Asks for real dice to be rolled."""
        return Message("terminal.ask.roll")

    def spell_out_roll(self, state: State, text: str) -> str:
        """Expands typed faces into a roll. Any other text is returned unchanged."""
        return f"roll {text}" if text[:1].isdigit() else text


def face_of(game: Game) -> Face:
    own = game.parts.terminal or Face()
    return HouseFace(own, game.house) if game.house else own


def named_place(text: str, seat: int) -> str | None:
    """Reads a place: `2b` as it is, and a bare letter as a place of the given seat."""
    if not re.fullmatch(r"[0-9]?[a-h]", text):
        return None
    return text if text[0].isdigit() else f"{seat}{text}"


class HouseFace(Face):
    def __init__(self, own: Face, house: House) -> None:
        self._own = own
        self._house = house
        self.help = own.help

    def board(self, state: State, roster: Roster, width: int, playing: bool) -> Block:
        return self._own.board(state, roster, width, playing)

    def place(self, state: State, place: Place, roster: Roster) -> Block:
        return self._own.place(state, place, roster)

    def throw(self, state: State, roll: Roll, roster: Roster, width: int) -> Block:
        return self._own.throw(state, roll, roster, width)

    def options(self, state: State) -> list[Option]:
        usual = _usual(state)
        options = self._own.options(usual) if usual.moves() else []
        added = [move for move in state.moves() if move not in usual.moves()]
        first = options[-1].number + 1 if options else 1
        numbers = list(range(first, first + len(added)))
        own_numbers = [move.number for move in added if move.number is not None]
        if (
            not options
            and own_numbers == sorted(set(own_numbers))
            and len(own_numbers) == len(added)
        ):
            numbers = own_numbers  # So that `5` and `keep 5` are the same.
        return options + [
            Option(number, str(move), display_of(state).offer(state, move), (move,))
            for number, move in zip(numbers, added, strict=True)
        ]

    def heading(self, verb: str) -> Message:
        if self._house.adds(Move(verb)):
            return in_words(self._house.owner(Move(verb)).text)
        return self._own.heading(verb)

    def question(self, state: State) -> Message:
        usual = _usual(state)
        return self._own.question(usual) if usual.moves() else super().question(state)

    def spell_out(self, state: State, text: str) -> str:
        usual = _usual(state)
        return self._own.spell_out(usual, text) if usual.moves() else text

    def roll_question(self, state: State) -> Message:
        return self._own.roll_question(state)

    def spell_out_roll(self, state: State, text: str) -> str:
        return self._own.spell_out_roll(state, text)


def _usual(state: State) -> State:
    assert isinstance(state, HouseState)
    return state.only_usual_moves()
