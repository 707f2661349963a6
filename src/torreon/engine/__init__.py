"""What all games share: the `Game` and `State` interfaces, settings, notation and house rules."""

from collections.abc import Iterable
from typing import Any

from torreon.engine.game import Chance, Game, State, starts_round
from torreon.engine.house.registry import GivenRule, add_all
from torreon.engine.registry import all_games, find_game
from torreon.engine.settings import HOUSE
from torreon.engine.steps import Die, Move, Place, Roll, Step

__all__ = [
    "ROUND_CAP",
    "Chance",
    "Die",
    "Game",
    "Move",
    "Place",
    "Roll",
    "State",
    "Step",
    "all_games",
    "as_game",
    "find_game",
    "load",
    "starts_round",
]

# Some variants need not end, so play that nobody attends stops after this many rounds.
ROUND_CAP = 1000


def load(
    name: str,
    /,
    preset: str = "standard",
    house: GivenRule | Iterable[GivenRule] | None = None,
    **settings: object,
) -> Game:
    """Returns a game by name: a preset, changed by any settings given as keywords.

    `house` lists house rules: names, classes, or Python files, which are run.
    """
    if house is not None:
        settings[HOUSE] = add_all(house)
    return find_game(name).from_preset(preset, settings)


def as_game(game: Game | str, /, **settings: Any) -> Game:
    """Returns a game, given by name or loaded, with `preset` and any settings laid over it."""
    if not isinstance(game, Game):
        return load(game, **settings)
    if not settings:
        return game
    preset = load(game.name, settings.pop("preset", "standard"))
    if settings.get(HOUSE) is not None:
        settings[HOUSE] = add_all(settings[HOUSE])
    return game.from_preset("standard", game.changes(), preset.changes(), settings)
