"""Pieces of messages that both games use."""

from torreon.games.steps import Place
from torreon.language import Message, seat_name


def tower_name(place: Place) -> Message:
    return Message("tower_of", who=seat_name(place.seat), letter=place.letter.upper())
