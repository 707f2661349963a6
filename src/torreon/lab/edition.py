"""Bots may play differently in another release, so its figures must never be mixed with ours."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_DECIDING_CODE = ("games", "bots", "lab")


@cache
def edition() -> str:
    """Changes with the code that decides and measures games, also between two releases."""
    package = Path(__file__).parents[1]
    sources = [path for part in _DECIDING_CODE for path in (package / part).rglob("*.py")]
    # As text, so that line endings make no difference.
    texts = sorted(path.read_text(encoding="utf-8") for path in sources)
    return sha256("".join(texts).encode()).hexdigest()
