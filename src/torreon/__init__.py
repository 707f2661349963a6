"""Torreón: The Three Towers and Towers, two small dice games.

To play: `load` returns a `Game`, whose `start()` is a `State`, and `bot` makes an opponent.
To solve: `solve`, `cached_solution` and `forecast`.
To study variants: `simulate`, `compare`, `suggest` and `simulated_game`.
Every error is a `TorreonError`.

`torreon.envs` has the research environments, and `torreon.house` the classes for house rules.
All other submodules are private.
"""

from typing import TYPE_CHECKING, Any, Literal, overload

from torreon.errors import (
    HouseRuleError,
    IllegalStepError,
    NotationError,
    PositionError,
    RecordError,
    SettingsError,
    SolveError,
    TorreonError,
)

if TYPE_CHECKING:
    from torreon import envs as envs
    from torreon.api import (
        bot,
        cached_solution,
        compare,
        forecast,
        simulate,
        simulated_game,
        solve,
        suggest,
    )
    from torreon.engine import Game, Move, State
    from torreon.games.three_towers.rules import ThreeTowers
    from torreon.games.towers.rules import Towers

    __version__: str

    # These tell a type checker which board a game's states have.
    @overload
    def load(
        name: Literal["three-towers"], /, preset: str = ..., **settings: Any
    ) -> ThreeTowers: ...
    @overload
    def load(name: Literal["towers"], /, preset: str = ..., **settings: Any) -> Towers: ...
    @overload
    def load(name: str, /, preset: str = ..., **settings: Any) -> Game: ...
    def load(name: str, /, preset: str = "standard", **settings: Any) -> Game: ...


__all__ = [
    "Game",
    "HouseRuleError",
    "IllegalStepError",
    "Move",
    "NotationError",
    "PositionError",
    "RecordError",
    "SettingsError",
    "SolveError",
    "State",
    "TorreonError",
    "bot",
    "cached_solution",
    "compare",
    "forecast",
    "load",
    "simulate",
    "simulated_game",
    "solve",
    "suggest",
]


def __getattr__(name: str) -> object:
    # The lowest layers also run in the browser, where the libraries behind `api` are absent.
    from importlib import import_module

    if name == "__version__":
        return import_module("importlib.metadata").version("torreon")
    if name == "envs":  # It needs an extra, so `import *` leaves it alone.
        return import_module("torreon.envs")
    if name not in __all__:
        raise AttributeError(f"module 'torreon' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module("torreon.api"), name)
    return value


def __dir__() -> list[str]:
    from torreon.installation import has_extra

    # `help` reads every name listed here, and would fail on one that needs a missing extra.
    return [*__all__, "__version__", *(["envs"] if has_extra("envs") else [])]
