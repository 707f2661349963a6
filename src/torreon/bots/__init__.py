"""Opponents. Each game's own ways of playing are looked up by its name."""

import secrets
from collections.abc import Mapping

from torreon.bots import hard, three_towers, towers
from torreon.bots.base import Bot, Policy, at_random
from torreon.bots.generator import Generator
from torreon.bots.hard import considered, estimate
from torreon.bots.perfect import perfect
from torreon.errors import SettingsError
from torreon.games import Game
from torreon.games.settings import find_name
from torreon.language import Message, quoted
from torreon.solutions import Solution

__all__ = ["LEVELS", "Bot", "Generator", "considered", "estimate", "make_bot", "policy_for"]

LEVELS = ("random", "easy", "medium", "hard", "perfect")

_ANY_GAME: Mapping[str, Policy] = {"random": at_random, "hard": hard.choose}
_POLICIES: Mapping[str, Mapping[str, Policy]] = {
    "three-towers": {**_ANY_GAME, "easy": three_towers.easy, "medium": three_towers.medium},
    "towers": {**_ANY_GAME, "easy": towers.easy, "medium": towers.medium},
}


def policy_for(level: str, game: Game, solution: Solution | None = None) -> Policy:
    """How a level plays. Only `perfect` needs the game's solution, which `api.bot` finds."""
    level, policies = find_name("bot", level, LEVELS), _POLICIES[game.name]
    if level != "perfect":
        return policies[level]
    if solution is None:
        raise SettingsError(Message("error.bot.needs_solution"))
    return perfect(solution, policies["medium"])


def make_bot(
    level: str, game: Game, seed: int | None = None, solution: Solution | None = None
) -> Bot:
    if seed is None:
        seed = secrets.randbits(64)
    if not hasattr(seed, "__index__"):
        raise SettingsError(Message("error.seed", value=quoted(seed)))
    return Bot(game, policy_for(level, game, solution), Generator(int(seed)))
