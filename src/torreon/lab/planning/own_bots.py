"""Tells users' own bots apart, for results, the cache and workers."""

import pickle
import sys
from hashlib import sha256
from pathlib import Path

from torreon.language import printable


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
