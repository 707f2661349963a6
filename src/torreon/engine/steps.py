"""Moves and rolls, and how they are written. Both games share the notation."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from torreon.errors import NotationError, unknown
from torreon.language import Message, quoted

YELLOW, GREEN, RED = "y", "", "r"
COLOUR_BONUS = {YELLOW: -1, GREEN: 0, RED: 1}

_MAX_STEP_LENGTH = 200
_PLACE = re.compile(r"([0-9])([a-z])")
_DIE = re.compile(r"([0-9]{1,3})([yr]?)")
_COUNT = re.compile(r"[0-9]{1,3}")


class Place(NamedTuple):
    """A plot or tower: its seat, from 1, and its column in that seat's row, from 0."""

    seat: int
    column: int

    @property
    def letter(self) -> str:
        return chr(ord("a") + self.column)

    def __str__(self) -> str:
        return _place_text(self)


class Die(NamedTuple):
    """A die by its value, which for a yellow or red one is not the face that it shows."""

    value: int
    colour: str = GREEN

    @property
    def face(self) -> int:
        return self.value - COLOUR_BONUS[self.colour]

    def __str__(self) -> str:
        return f"{self.value}{self.colour}"


class Move(NamedTuple):
    """A player's decision: a verb, and the places or the number that it takes."""

    verb: str
    places: tuple[Place, ...] = ()
    number: int | None = None

    def __str__(self) -> str:
        return _move_text(self)

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Roll(NamedTuple):
    """The dice that a player threw and, in an attack, the defender's."""

    dice: tuple[Die, ...]
    defence: tuple[Die, ...] = ()

    def __str__(self) -> str:
        return _roll_text(self)

    def __repr__(self) -> str:
        return f"<Roll {self}>"


Step: TypeAlias = Move | Roll


# Every view spells out the same few places and steps, several times each.
@lru_cache(maxsize=256)
def _place_text(place: Place) -> str:
    return f"{place.seat}{place.letter}"


@lru_cache(maxsize=4096)
def _move_text(move: Move) -> str:
    number = () if move.number is None else (move.number,)
    return " ".join(map(str, (move.verb, *move.places, *number)))


@lru_cache(maxsize=4096)
def _roll_text(roll: Roll) -> str:
    defence = ("v", *roll.defence) if roll.defence else ()
    return " ".join(map(str, ("roll", *roll.dice, *defence)))


class Verb(NamedTuple):
    """The shape of a move: an example, its number of places, and whether it takes a number."""

    example: str
    places: int = 0
    number: bool = False


def read_step(text: object, verbs: Mapping[str, Verb]) -> Step:
    """Parses a step in any letter case, without checking that it is legal."""
    if not isinstance(text, str) or len(text) > _MAX_STEP_LENGTH or not text.strip():
        raise NotationError(Message("error.step.unreadable", text=quoted(text)))
    verb = text.split(maxsplit=1)[0].lower()
    if verb != "roll" and verb not in verbs:
        raise NotationError(unknown("verb", verb, (*verbs, "roll")))
    return _read_step(text, None if verb == "roll" else verbs[verb])


# A long game repeats a few texts, and its steps then share a few objects.
@lru_cache(maxsize=4096)
def _read_step(text: str, shape: Verb | None) -> Step:
    verb, *words = text.lower().split()
    if shape is None:
        return _read_roll(text, words)
    if shape.number and len(words) == 1 and _COUNT.fullmatch(words[0]):
        return Move(verb, number=int(words[0]))
    places = [place for word in words if (place := read_place(word))]
    if not shape.number and len(places) == len(words) == shape.places:
        return Move(verb, tuple(sorted(places)))
    raise NotationError(Message("error.step.shape", text=quoted(text), example=shape.example))


def read_place(word: str) -> Place | None:
    match = _PLACE.fullmatch(word)
    return Place(int(match[1]), ord(match[2]) - ord("a")) if match else None


def read_die(word: str) -> Die | None:
    match = _DIE.fullmatch(word)
    return _shared_die(int(match[1]), match[2]) if match else None


_shared_die = lru_cache(maxsize=256)(Die)


def _read_roll(text: str, words: list[str]) -> Roll:
    throws = [words]
    if "v" in words:
        split = words.index("v")
        throws = [words[:split], words[split + 1 :]]
    dice = [tuple(die for word in throw if (die := read_die(word))) for throw in throws]
    if not all(throws) or list(map(len, dice)) != list(map(len, throws)):
        raise NotationError(Message("error.step.roll_shape", text=quoted(text)))
    return Roll(*dice)
