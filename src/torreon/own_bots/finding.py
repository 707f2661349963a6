"""Finds a user's bot from its address, and checks that it is one."""

import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from torreon.errors import SettingsError
from torreon.language import Message, quoted
from torreon.own_bots.faults import describe
from torreon.own_bots.seating import takes
from torreon.records.record import MAX_NAME_LENGTH

_ADDRESS = re.compile(r"(\w+(?:\.\w+)*):(\w+)")


def is_address(text: str) -> bool:
    return ":" in text


def short_name(text: str) -> str:
    """What to call a bot at a table: `Careful` for `mybots:Careful`."""
    return text.strip().rpartition(":")[2][:MAX_NAME_LENGTH]


def own_bot_in(given: object) -> object | None:
    """The user's class, object or function, or None for the name of one of Torreón's bots.

    An address is imported. So `given` must be the user's own argument, and never come from a
    record, a link or a request.
    """
    if not isinstance(given, str):
        return _checked(given, given)
    return _checked(_imported(given.strip()), given) if is_address(given) else None


@contextmanager
def current_folder_first(bots: Iterable[str]) -> Iterator[None]:
    """If a command names a bot by its address, modules are looked for beside the user first."""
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
