"""Reads a bot as the user gave it: a built-in bot's name, `MODULE:NAME`, or a Python object."""

import inspect
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from torreon.errors import SettingsError
from torreon.language import Message, printable, quoted
from torreon.records.record import MAX_NAME_LENGTH

_LONGEST_REASON = 300
_ADDRESS = re.compile(r"(\w+(?:\.\w+)*):(\w+)")


@dataclass(frozen=True)
class Player:
    """A bot that has no seat yet. Players can be pickled, and so sent to workers."""

    name: str
    # The user's class, object or function. A built-in bot has only its name.
    own: object = None

    def __hash__(self) -> int:
        return hash(self.name)  # The user's object may be unhashable.

    @property
    def module(self) -> str:
        return str(getattr(self.own, "__module__", type(self.own).__module__))


def read_player(given: object) -> Player:
    """Checks a user's bot. A built-in bot's name is checked later, when the game is known.

    An address is imported, so `given` must be the user's own argument, and never come from a
    record, a link or a request.
    """
    if isinstance(given, Player):
        return given
    if not isinstance(given, str):
        name = printable(str(getattr(given, "__name__", type(given).__name__)))
        return Player(name, _checked(given, given))
    name = given.strip()
    return Player(name, _checked(_imported(name), given) if is_address(name) else None)


def is_address(text: str) -> bool:
    return ":" in text


def short_name(text: str) -> str:
    """Returns a bot's name at a table: `Careful` for `mybots:Careful`."""
    return text.strip().rpartition(":")[2][:MAX_NAME_LENGTH]


@contextmanager
def current_folder_first(bots: Iterable[str]) -> Iterator[None]:
    """Puts the current folder first on the import path, if any bot is given as an address."""
    search_path = list(sys.path)
    if any(map(is_address, bots)):
        sys.path.insert(0, str(Path.cwd()))
    try:
        yield
    finally:
        sys.path[:] = search_path


def _imported(address: str) -> object:
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise SettingsError(Message("own_bot.error.address", name=quoted(address)))
    try:
        return getattr(import_module(found[1]), found[2])
    except (Exception, SystemExit) as error:
        problem = Message("own_bot.error.import", name=quoted(address), reason=describe(error))
        raise SettingsError(problem) from error


def _checked(own: object, name: object) -> object:
    chooses = callable(getattr(own, "choose", None))
    if not chooses and (inspect.isclass(own) or not (takes(own, 1) or takes(own, 2))):
        raise SettingsError(Message("own_bot.error.shape", name=quoted(name)))
    return own


def takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # Compiled functions may have no signature to read.
        return True
    return True


def describe(error: BaseException) -> str:
    """Puts an exception on one line, with the last line of the user's code in its traceback."""
    reason = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_REASON]
    ours = (str(Path(__file__).parents[1]), str(Path(inspect.__file__).with_name("importlib")), "<")
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    for file, line in reversed(places):
        if not file.startswith(ours):
            return printable(f"{reason} ({Path(file).name}:{line})")
    return printable(reason)
