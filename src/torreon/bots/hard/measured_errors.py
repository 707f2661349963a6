"""How far out a variant's estimates are likely to be, as `fitting/roughness.py` has measured."""

import json
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from math import exp, log
from typing import NamedTuple

from torreon.engine import Game

# An even chance cannot be much further out than this.
ROUGHEST = 0.25


class Roughness(NamedTuple):
    """The likely error of an even chance. Presets are measured, and the rest only predicted."""

    measured: float
    predicted: float


def fitted_folder(game_name: str) -> Traversable:
    return files("torreon") / "games" / game_name.replace("-", "_") / "bots" / "fitted"


def roughness_file(game_name: str) -> Traversable:
    return fitted_folder(game_name) / "roughness.json"


@lru_cache(maxsize=16)
def roughness_of(game: Game) -> Roughness:
    fitted = json.loads(roughness_file(game.name).read_text(encoding="utf-8"))
    weighed = sum(fitted["weights"][name] * size for name, size in traits(game).items())
    predicted = min(exp(weighed), ROUGHEST)
    return Roughness(fitted["presets"].get(game.preset(), predicted), predicted)


def traits(game: Game) -> dict[str, float]:
    sizes = {"any": 1.0, "crowd": float(game.players > 2)}
    # A setting that may be left unset has no size to go by.
    defaults = type(game)({}).settings
    for name, value in game.settings.items():
        if isinstance(value, bool):
            sizes[name] = float(value)
        elif isinstance(value, int) and defaults[name] is not None:
            sizes[name] = log(value)
    return sizes
