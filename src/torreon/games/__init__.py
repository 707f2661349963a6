"""The rules, as pure functions of immutable states. Each game is a folder."""

from collections.abc import Mapping

from torreon.games.base import Chance, Game, State, starts_round
from torreon.games.settings import find_name
from torreon.games.steps import Die, Move, Place, Roll, Step
from torreon.games.three_towers import ThreeTowers
from torreon.games.towers import Towers

__all__ = [
    "GAMES",
    "ROUND_CAP",
    "Chance",
    "Die",
    "Game",
    "Move",
    "Place",
    "Roll",
    "State",
    "Step",
    "find_game",
    "load",
    "starts_round",
]

GAMES: Mapping[str, type[Game]] = {game.name: game for game in (ThreeTowers, Towers)}

# Some variants need not end, so play that nobody attends stops after this many rounds.
ROUND_CAP = 1000


def find_game(name: object) -> type[Game]:
    return GAMES[find_name("game", name, GAMES)]


def load(name: str, /, preset: str = "standard", **settings: object) -> Game:
    """A game by name: a preset, changed by any settings given as keywords."""
    return find_game(name).from_preset(preset, settings)
