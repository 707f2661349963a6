"""Small pieces of this game's messages."""

from functools import lru_cache

from torreon.engine.steps import GREEN, RED, YELLOW, Die
from torreon.language.message import Message, Param

COLOUR_NAMES = {YELLOW: "yellow", GREEN: "green", RED: "red"}


# Every view says the same few things, and a message keeps its JSON.
@lru_cache(maxsize=4096, typed=True)
def say(key: str, /, **params: Param) -> Message:
    return Message(f"three-towers.{key}", **params)


def colour_name(colour: str) -> Message:
    return say(f"colour.{COLOUR_NAMES[colour]}")


def die_name(die: Die) -> Param:
    """Names a plain die by its value, and a coloured one by its face too."""
    if die.colour == GREEN:
        return die.value
    return say("coloured_die", value=die.value, face=die.face, colour=colour_name(die.colour))
