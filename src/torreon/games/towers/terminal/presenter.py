"""Towers at the prompt: several markers at once, the layouts, and each choice's odds."""

import re
from collections import Counter
from collections.abc import Sequence

from torreon.engine import Move
from torreon.engine.display import display_of
from torreon.errors import NotationError
from torreon.games.towers.rules import TowersState
from torreon.games.towers.terminal.drawing import draw, draw_attack, draw_place
from torreon.language import Message, numbers
from torreon.terminal.presenter import Option, Presenter, named_place

# A tower, and perhaps how many markers go there: `b`, `1b` or `b=3`.
_SHARE = r"([0-9]?[a-h])(?: ?= ?([0-9]{1,3}))?[ ,]*"


class TowersPresenter(Presenter[TowersState]):
    help = Message("terminal.help.towers")
    board = staticmethod(draw)
    place = staticmethod(draw_place)
    throw = staticmethod(draw_attack)

    def heading(self, verb: str) -> Message:
        return Message(f"terminal.verb.{verb}")

    def question(self, state: TowersState) -> Message:
        if state.left:
            first, last = (state.moves()[index].places[0].letter for index in (0, -1))
            return Message("terminal.ask.place", count=state.left, first=first, last=last)
        dice = state.game.dice if state.phase == "choose" else state.thrown
        return Message(f"terminal.ask.{state.phase}", dice=Message("towers.dice", count=dice))

    def options(self, state: TowersState) -> list[Option]:
        choices = display_of(state).choices(state)
        plain = super().options(state)
        odds_hold = not choices.get("plain_odds")
        if "splits" in choices and odds_hold:
            return [_split(move, choices["splits"][str(move)]) for move in state.moves()]
        if "splits" in choices:
            return [option._replace(number=option.moves[0].number or 0) for option in plain]
        if "topples" in choices and odds_hold:
            return [
                option._replace(label=_aim(option.label, choices["topples"][option.typed]))
                for option in plain
            ]
        if not state.left:
            return plain
        at_once = _all_at_once(state, choices.get("layouts"))
        singly = [(option.label, option.moves) for option in plain]
        return [
            Option(number, _shorthand(moves), label, moves)
            for number, (label, moves) in enumerate(at_once + singly, 1)
        ]

    def spell_out(self, state: TowersState, text: str) -> str:
        left = state.left
        if not left:
            rivals = {move.places[0].seat for move in state.moves() if move.places}
            # A bare letter is enough when there is only one rival to attack.
            place = named_place(text, min(rivals, default=0))
            certain = len(rivals) == 1 or text[:1].isdigit()
            return f"attack {place}" if place and certain else text
        shares = text.removeprefix("add ")
        if text == "add" or not re.fullmatch(f"(?:{_SHARE})++", shares):
            return text
        places = [
            named_place(tower, state.seat)
            for tower, count in re.findall(_SHARE, shares)
            for _ in range(int(count or 1))
        ]
        if not 0 < len(places) <= left:
            raise NotationError(Message("terminal.error.markers", count=left, given=len(places)))
        return "; ".join(f"add {place}" for place in places)

    def roll_question(self, state: TowersState) -> Message:
        example = " ".join("35214635"[: state.thrown])
        dice = Message("towers.dice", count=state.thrown)
        if not state.target:
            return Message("terminal.ask.dice", dice=dice, example=example)
        example += " v " + " ".join("24163524"[: state.defending])
        defence = Message("towers.dice", count=state.defending)
        return Message("terminal.ask.throws", dice=dice, defence=defence, example=example)

    def spell_out_roll(self, state: TowersState, text: str) -> str:
        """Reads faces with any spacing, since each is one digit. The `v` may be left out."""
        if not re.fullmatch(r"[0-9][0-9 ,+v]*", text):
            return text
        faces = re.findall("[0-9v]", text)
        if state.target and "v" not in faces and len(faces) > state.thrown:
            faces.insert(state.thrown, "v")
        return " ".join(["roll", *faces])


def _split(move: Move, odds: dict[str, float]) -> Option:
    """Numbers a split by the dice that reinforce, so that `2` and `reinforce 2` are the same."""
    label = Message(
        "terminal.offer.split" if odds["attack"] else "terminal.offer.no_attack",
        attack=int(odds["attack"]),
        gain=numbers.number(odds["gain"], 1),
        damage=numbers.number(odds["damage"], 1),
        hit=numbers.chance_percent(odds["hit"]),
    )
    return Option(move.number or 0, str(move), label, (move,))


def _aim(offer: Message, topples: float) -> Message:
    return Message("terminal.offer.aim", offer=offer, chance=numbers.chance_percent(topples))


def _all_at_once(
    state: TowersState, layouts: dict[str, list[int]] | None
) -> list[tuple[Message, tuple[Move, ...]]]:
    left, adds = state.left, state.moves()
    if left == 1:
        return []
    found = []
    for name, counts in (layouts or {}).items():
        moves = tuple(add for add in adds for _ in range(counts[add.places[0].column]))
        found.append((Message(f"terminal.layout.{name}"), moves))
    for add in () if layouts else adds:
        label = Message("terminal.offer.all", count=left, letter=add.places[0].letter.upper())
        found.append((label, (add,) * left))
    return found


def _shorthand(moves: Sequence[Move]) -> str:
    if len(moves) == 1:
        return str(moves[0])
    return " ".join(f"{move.places[0].letter}={count}" for move, count in Counter(moves).items())


PRESENTER = TowersPresenter()
