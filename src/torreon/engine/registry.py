"""Finds the games. Each is a folder of `torreon/games/` that names its class as `GAME`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from torreon.engine.game import Game
from torreon.engine.settings import find_name


@cache
def all_games() -> Mapping[str, type[Game]]:
    """Returns each game's class by name. Games import the engine, so they load on first use."""
    package = import_module("torreon.games")
    folders = iter_modules(package.__path__, prefix=f"{package.__name__}.")
    kinds = [import_module(folder.name).GAME for folder in folders if folder.ispkg]
    return {kind.name: kind for kind in kinds}


def find_game(name: object) -> type[Game]:
    return all_games()[find_name("game", name, all_games())]
