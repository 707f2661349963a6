"""Users' own bots: a class with `choose(state)`, an object of one, or a plain function."""

import copy
import inspect
import pickle
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from torreon.errors import SettingsError, TorreonError
from torreon.games import Game, State
from torreon.language import Message, printable, quoted

Chooser: TypeAlias = Callable[[State], object]

_ADDRESS = re.compile(r"(\w+(?:\.\w+)*):(\w+)")
_LONGEST_REASON = 300
_global_random_lock = threading.Lock()


class BotError(TorreonError):
    """A bot raised, played an illegal move, or took its process down."""


def find_own_bot(address: str) -> object:
    """What `module:Name` stands for. This runs the user's code, so no server may call it."""
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise SettingsError(Message("lab.error.bot_address", name=quoted(address)))
    try:
        own = getattr(import_module(found[1]), found[2])
    except (Exception, SystemExit) as error:
        problem = Message("lab.error.bot_import", name=quoted(address), reason=describe(error))
        raise SettingsError(problem) from error
    return checked(own, address)


def checked(own: object, name: str) -> object:
    chooses = callable(getattr(own, "choose", None))
    if not chooses and (inspect.isclass(own) or not callable(own)):
        raise SettingsError(Message("lab.error.bot_shape", name=quoted(name)))
    return own


def name_of(own: object) -> str:
    return printable(str(getattr(own, "__name__", type(own).__name__)))


def module_of(own: object) -> str:
    return str(getattr(own, "__module__", type(own).__module__))


def source_digest(own: object) -> str:
    """Changes with the bot's file and with an object's fields. Empty where that cannot be told."""
    try:
        source = Path(sys.modules[module_of(own)].__file__ or "").read_bytes()
        return sha256(source + pickle.dumps(own)).hexdigest()
    except (KeyError, AttributeError, TypeError, OSError, pickle.PicklingError):
        return ""


def seat_own_bot(own: Any, game: Game, seed: int) -> Chooser:
    """A fresh bot for one game. A class is given `game` and `seed` if it asks for them."""
    if inspect.isclass(own):
        asked = inspect.signature(own).parameters
        offered = {"game": game, "seed": seed}
        own = own(**{name: value for name, value in offered.items() if name in asked})
    elif hasattr(own, "choose"):
        own = copy.deepcopy(own)
    chooser: Chooser = getattr(own, "choose", own)
    return chooser


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Makes a bot that calls `random.choice` or `numpy.random` repeat on any worker."""
    with _global_random_lock:
        pythons, numpys = random.getstate(), np.random.get_state()
        random.seed(seed)
        np.random.seed(seed)
        try:
            yield
        finally:
            random.setstate(pythons)
            np.random.set_state(numpys)


def describe(error: BaseException) -> str:
    """An exception on one line, with the last place in the user's code that it came through."""
    reason = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_REASON]
    ours = (str(Path(__file__).parents[2]), str(Path(inspect.__file__).with_name("importlib")), "<")
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    for file, line in reversed(places):
        if not file.startswith(ours):
            return printable(f"{reason} ({Path(file).name}:{line})")
    return printable(reason)
