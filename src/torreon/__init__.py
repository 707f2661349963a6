"""Torreón: The Three Towers and Towers, two small dice games."""

from typing import TYPE_CHECKING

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
    from torreon.api import (
        bot,
        cached_solution,
        compare,
        forecast,
        load,
        simulate,
        simulated_game,
        solve,
        suggest,
    )

__all__ = [
    "HouseRuleError",
    "IllegalStepError",
    "NotationError",
    "PositionError",
    "RecordError",
    "SettingsError",
    "SolveError",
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

    if name == "envs":  # It needs an extra, so `import *` and `dir` leave it alone.
        return import_module("torreon.envs")
    if name not in __all__:
        raise AttributeError(f"module 'torreon' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module("torreon.api"), name)
    return value


def __dir__() -> list[str]:
    return __all__
