"""A game's own face, with a line of the menu for each move that a house rule adds."""

from torreon.games import Move, Place, Roll, State
from torreon.games.display import display_of
from torreon.house.house import House
from torreon.house.registry import in_words
from torreon.house.state import HouseState
from torreon.language import Message
from torreon.terminal.blocks import Block
from torreon.terminal.face import Face, Option
from torreon.terminal.roster import Roster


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
