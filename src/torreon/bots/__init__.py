"""Opponents."""

import secrets

from torreon.bots import hard
from torreon.bots.base import Bot, Policy, at_random
from torreon.bots.generator import Generator
from torreon.bots.hard import considered, estimate, planned, roughness
from torreon.bots.simple import perfect, simple_bots
from torreon.engine import Game
from torreon.engine.settings import find_name
from torreon.errors import SettingsError
from torreon.language import Message, quoted
from torreon.solutions import Solution

__all__ = [
    "LEVELS",
    "Bot",
    "Generator",
    "considered",
    "estimate",
    "make_bot",
    "planned",
    "policy_for",
    "roughness",
]

LEVELS = ("random", "gentle", "easy", "medium", "hard", "perfect")


def policy_for(level: str, game: Game, solution: Solution | None = None) -> Policy:
    """Returns a level's policy. Only `perfect` needs the game's solution."""
    level, simple = find_name("bot", level, LEVELS), simple_bots(game)
    if level != "perfect":
        policies: dict[str, Policy] = {"random": at_random, "hard": hard.choose}
        policies |= {"gentle": simple.gentle, "easy": simple.easy, "medium": simple.medium}
        return policies[level]
    if solution is None:
        raise SettingsError(Message("error.bot.needs_solution"))
    return perfect(solution, simple)


def make_bot(
    level: str, game: Game, seed: int | None = None, solution: Solution | None = None
) -> Bot:
    if seed is None:
        seed = secrets.randbits(64)
    if not hasattr(seed, "__index__"):
        raise SettingsError(Message("error.seed", value=quoted(seed)))
    return Bot(game, policy_for(level, game, solution), Generator(int(seed)))
