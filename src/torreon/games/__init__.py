"""The rules, as pure functions of immutable states. Each game is a folder that has a `GAME`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from torreon.games.base import Chance, Game, State, starts_round
from torreon.games.settings import HOUSE, find_name
from torreon.games.steps import Die, Move, Place, Roll, Step

if TYPE_CHECKING:
    from torreon.house.registry import GivenRule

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

_FOLDERS = [module.name for module in iter_modules(__path__) if module.ispkg]
_KINDS: list[type[Game]] = [import_module(f"{__name__}.{folder}").GAME for folder in _FOLDERS]
GAMES: Mapping[str, type[Game]] = {kind.name: kind for kind in _KINDS}

# Some variants need not end, so play that nobody attends stops after this many rounds.
ROUND_CAP = 1000


def find_game(name: object) -> type[Game]:
    return GAMES[find_name("game", name, GAMES)]


def load(
    name: str,
    /,
    preset: str = "standard",
    house: GivenRule | Iterable[GivenRule] | None = None,
    **settings: object,
) -> Game:
    """A game by name: a preset, changed by any settings given as keywords.

    `house` lists house rules: names, classes, or Python files, which are run.
    """
    if house is not None:
        from torreon.house.registry import add_all

        settings[HOUSE] = add_all(house)
    return find_game(name).from_preset(preset, settings)
