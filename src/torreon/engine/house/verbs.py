"""How a rule's own moves are written: a verb, then any places in their order, then any number."""

import re

from torreon.engine.steps import Move, Verb, read_place
from torreon.errors import NotationError
from torreon.language import Message, quoted

_VERB = re.compile(r"[a-z][a-z-]{1,23}")
_NUMBER = re.compile(r"[0-9]{1,3}")

# A table or the terminal takes these as commands, so a move of that name could never be made.
RESERVED = re.compile(
    "roll|undo|draw|rematch|coach|accept|decline|resign|bot|reclaim|pace|entropy"
    "|help|hint|board|save|quit|exit"
)


def read_move(text: str) -> Move | None:
    verb, *words = text.lower().split() or [""]
    number = int(words.pop()) if words and _NUMBER.fullmatch(words[-1]) else None
    places = tuple([place for word in words if (place := read_place(word))])
    if not _VERB.fullmatch(verb) or len(places) != len(words):
        return None
    return Move(verb, places, number)


def shape_of(move: Move) -> Verb:
    return Verb(str(move), len(move.places), move.number is not None)


def read_shaped(text: str, shape: Verb) -> Move:
    move = read_move(text)
    if move is None or shape_of(move)[1:] != shape[1:]:
        raise NotationError(Message("error.step.shape", text=quoted(text), example=shape.example))
    return move
