"""The public functions."""

from torreon.bots import Bot, make_bot
from torreon.games import Game, load

__all__ = ["bot", "load"]


def bot(level: str, game: Game, seed: int | None = None) -> Bot:
    """An opponent for a game. With a seed, it makes the same choices every time."""
    return make_bot(level, game, seed)
