"""Which code and extras this installation has, and where it keeps its files."""

import os
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from torreon.errors import TorreonError
from torreon.language import Message

_DECIDING_FILES = ("**/*.py", "games/*/bots/fitted/*.*")
_LAB = ("numba", "numpy", "scipy", "xlsxwriter")
_MODULES = {
    "lab": _LAB,
    "cluster": ("dask", "distributed", *_LAB),
    "postgres": ("psycopg",),
    "envs": ("gymnasium", "pettingzoo", "pyspiel"),
}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def require_extra(extra: str) -> None:
    """Says how to install a missing extra. Call it before importing anything from the extra."""
    if not has_extra(extra):
        raise TorreonError(Message("cli.error.extra", extra=extra))


def data_folder() -> Path:
    return _home() or user_data_path("torreon", appauthor=False)


def cache_folder() -> Path:
    return _home() or user_cache_path("torreon", appauthor=False)


def _home() -> Path | None:
    """Returns `TORREON_HOME`, which replaces both of the platform's own folders."""
    home = os.environ.get("TORREON_HOME")
    return Path(home).expanduser().absolute() if home else None


@cache
def code_digest() -> str:
    """Hashes all our code and our bots' weights, so that two versions' figures never mix."""
    package = Path(__file__).parent
    sources = [path for pattern in _DECIDING_FILES for path in package.glob(pattern)]
    # A checkout on Windows may have other line endings.
    contents = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in sources)
    return sha256(b"".join(contents)).hexdigest()
