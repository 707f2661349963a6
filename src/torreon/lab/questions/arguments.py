"""Reads the arguments of the lab's Python functions, which may be anything."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from torreon.engine import Game, find_game
from torreon.errors import SettingsError
from torreon.lab.planning.grid import Base, Grid
from torreon.lab.questions.search import fixed_settings
from torreon.language import Message, quoted


def game_of(given: object) -> Game:
    return given if isinstance(given, Game) else find_game(given)({})


def grid_of(game: Game, vary: object, variants: object) -> Grid:
    if isinstance(variants, str) or not isinstance(variants, Iterable):
        variants = [variants]
    bases = [_base(type(game), variant) for variant in variants]
    return Grid(type(game), _mapping("vary", vary).items(), bases, fixed=[game.changes()])


def kept_settings(game: Game, keep: object) -> dict[str, object]:
    return fixed_settings(type(game), "standard", [game.changes(), _mapping("keep", keep)])


def _base(kind: type[Game], variant: object) -> Base:
    if isinstance(variant, Game):
        return Base.from_game(kind, variant)
    return Base.from_file(kind, Path(str(variant)))


def _mapping(name: str, given: object) -> Mapping[str, object]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise SettingsError(Message("lab.error.mapping", name=name, value=quoted(given)))
    return given
