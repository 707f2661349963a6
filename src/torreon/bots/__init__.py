"""Opponents. Each game's own ways of playing are looked up by its name."""

import secrets
from collections.abc import Mapping

from torreon.bots import three_towers, towers
from torreon.bots.base import Bot, Policy, at_random
from torreon.bots.generator import Generator
from torreon.errors import SettingsError
from torreon.games import Game
from torreon.games.settings import find_name
from torreon.language import Message, quoted

__all__ = ["LEVELS", "Bot", "Generator", "make_bot", "policy_for"]

LEVELS = ("random", "easy", "medium")

_POLICIES: Mapping[str, Mapping[str, Policy]] = {
    "three-towers": {"random": at_random, "easy": three_towers.easy, "medium": three_towers.medium},
    "towers": {"random": at_random, "easy": towers.easy, "medium": towers.medium},
}


def policy_for(level: str, game: Game) -> Policy:
    return _POLICIES[game.name][find_name("bot", level, LEVELS)]


def make_bot(level: str, game: Game, seed: int | None = None) -> Bot:
    if seed is None:
        seed = secrets.randbits(64)
    if not hasattr(seed, "__index__"):
        raise SettingsError(Message("error.seed", value=quoted(seed)))
    return Bot(game, policy_for(level, game), Generator(int(seed)))
