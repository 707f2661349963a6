"""Generous estimates of the memory that a table takes, in bytes."""

from torreon.engine import Game
from torreon.table import Event

_TABLE = 30_000
# Tables of one variant share what the game has worked out, and most are of a preset.
_VARIANT = 300_000
_EARLIER_GAME = 10_000
# A step itself takes a tenth of this, but it may lead to a tower that the game then remembers.
_STEP = 300
# For each character of the longest view: it is kept, and its previews are remembered too.
VIEW_FACTOR = 8


def of_empty_table(game: Game) -> int:
    return _TABLE if game.preset() else _TABLE + _VARIANT


def of_steps(count: int) -> int:
    return _STEP * count


def of_event(event: Event) -> int:
    if event["type"] == "opened" or event["type"] == "played":
        return of_steps(len(event["steps"]))
    return _EARLIER_GAME if event["type"] == "rematched" else 0
