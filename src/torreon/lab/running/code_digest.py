"""Bots may play differently in another release, so its figures must never be mixed with ours."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_DECIDING_FILES = (
    "engine/**/*.py",
    "games/**/*.py",
    "games/*/bots/fitted/*.*",
    "bots/**/*.py",
    "playout/*.py",
    "lab/**/*.py",
)


@cache
def code_digest() -> str:
    """Changes with the code that decides and measures games, also between two releases."""
    package = Path(__file__).parents[2]
    sources = [path for pattern in _DECIDING_FILES for path in package.glob(pattern)]
    # A checkout on Windows may have other line endings.
    contents = sorted(path.read_bytes().replace(b"\r\n", b"\n") for path in sources)
    return sha256(b"".join(contents)).hexdigest()
