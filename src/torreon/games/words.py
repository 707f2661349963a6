"""Pieces of messages that both games use."""

from functools import lru_cache

from torreon.games.steps import Place
from torreon.language import Message, seat_name


@lru_cache(maxsize=256)
def tower_name(place: Place) -> Message:
    return Message("tower_of", who=seat_name(place.seat), letter=place.letter.upper())
