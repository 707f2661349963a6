"""The Three Towers at the prompt."""

import re

from torreon.errors import NotationError
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.rules import ThreeTowersState
from torreon.games.three_towers.terminal.drawing import draw, draw_place
from torreon.language import LANGUAGES, Message, catalogue
from torreon.terminal.presenter import Presenter, named_place

_TEN_SIDED = 10
_FACE = r"[0-9]{1,3}+ ?[a-z]*+"


class ThreeTowersPresenter(Presenter[ThreeTowersState]):
    help = Message("terminal.help.three-towers")
    board = staticmethod(draw)
    place = staticmethod(draw_place)

    def heading(self, verb: str) -> Message:
        return Message(f"terminal.verb.{verb}")

    def spell_out(self, state: ThreeTowersState, text: str) -> str:
        place = named_place(text, state.seat)
        return f"build {place}" if place else text

    def roll_question(self, state: ThreeTowersState) -> Message:
        question = Message("terminal.ask.bag" if _from_bag(state) else "terminal.ask.die")
        if (count := state.thrown) > 1:
            key = "house.ask.bag" if _from_bag(state) else "house.ask.dice"
            question = Message(key, count=count, example=" ".join("31223123"[:count]))
        if state.game.zombie and not _from_bag(state):
            return Message("three-towers.plain_die", question=question)
        return question

    def spell_out_roll(self, state: ThreeTowersState, text: str) -> str:
        if state.thrown == 1 or not re.fullmatch(f"(?:{_FACE}[ ,+]*+)++", text):
            return self._one_die(state, text)
        dice = (self._one_die(state, typed) for typed in re.findall(_FACE, text))
        return " ".join(["roll", *(die.removeprefix("roll ") for die in dice)])

    def _one_die(self, state: ThreeTowersState, text: str) -> str:
        """Turns the face and colour that a player typed into a roll, which holds the value."""
        typed = re.fullmatch(r"([a-z]*) ?([0-9]{1,3}) ?([a-z]*)", text)
        if not typed or typed[1] == "roll":
            return text
        face, word, sides = int(typed[2]), typed[1] + typed[3], state.game.sides
        if face == 0 and sides == _TEN_SIDED:
            face = sides
        dice = [die for die in DISPLAY.choices(state)["faces"] if die["face"] == face]
        if not dice:
            raise NotationError(Message("refusal.no_face", sides=sides, value=face))
        if not _from_bag(state):
            return text if word else f"roll {face}"
        for die in dice:
            if word and _starts_colour(word, die["colour"]):
                return f"roll {die['text']}"
        colours = tuple(Message(f"three-towers.colour.{die['colour']}") for die in dice)
        raise NotationError(Message("terminal.error.colour", colours=colours))


def _from_bag(state: ThreeTowersState) -> bool:
    return state.game.zombie and not state.borrowing


def _starts_colour(word: str, colour: str) -> bool:
    names = (catalogue(language)(f"three-towers.colour.{colour}") for language in LANGUAGES)
    return any(name.startswith(word) for name in names)


PRESENTER = ThreeTowersPresenter()
