"""Says what went wrong in a user's bot."""

import inspect
import traceback
from pathlib import Path

from torreon.engine import State
from torreon.errors import TorreonError
from torreon.language import Message, printable, quoted

_LONGEST_REASON = 300


class BotError(TorreonError):
    """A bot raised, played an illegal move, or took its process down."""

    def at(self, name: str, state: State) -> "BotError":
        """The same problem, with the bot's name and the position."""
        whereabouts = {"name": quoted(name), "position": str(state), "variant": repr(state.game)}
        return BotError(Message("own_bot.error.failed", problem=self.message, **whereabouts))


def describe(error: BaseException) -> str:
    """An exception on one line, with the last place in the user's code that it came through."""
    reason = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_REASON]
    ours = (str(Path(__file__).parents[1]), str(Path(inspect.__file__).with_name("importlib")), "<")
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    for file, line in reversed(places):
        if not file.startswith(ours):
            return printable(f"{reason} ({Path(file).name}:{line})")
    return printable(reason)
