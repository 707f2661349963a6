"""The public functions. Each takes a game or its name, and `preset` and settings as keywords."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from torreon.bots import LEVELS, Bot, make_bot
from torreon.engine import Game, Move, State, as_game, load
from torreon.engine.head_start import GivenHeadStart
from torreon.engine.settings import find_name
from torreon.installation import require_extra
from torreon.json_types import Json
from torreon.learning import learn
from torreon.solutions import forecast
from torreon.solving import cached_solution, solve

if TYPE_CHECKING:
    from torreon.lab.plan import Plan
    from torreon.lab.reporting.data import Row

__all__ = [
    "Game",
    "Move",
    "State",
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


Folder: TypeAlias = str | os.PathLike[str] | None


def bot(level: str, game: Game | str, seed: int | None = None, **settings: object) -> Bot:
    """Returns an opponent for a game. With a seed, it makes the same choices every time.

    `perfect` first solves the game, and `hard` learns any house rules, unless that has been done.
    """
    level, game = find_name("bot", level, LEVELS), as_game(game, **settings)
    if level == "hard":
        learn(game)
    return make_bot(level, game, seed, solve(game) if level == "perfect" else None)


def simulate(
    game: Game | str,
    seats: object = None,
    games: int | None = None,
    *,
    seed: int = 1,
    cap: int | None = None,
    start: str | None = None,
    head_start: GivenHeadStart = None,
    pace: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
    **settings: object,
) -> list[Row]:
    """Studies one variant, and returns its one row. `out` is a folder for the report.

    `seats` is at first `medium`, or under house rules `hard`.
    """
    plan = _plan(locals())
    from torreon.lab.questions import open_lab

    variant = as_game(game, **settings)
    with open_lab(plan) as lab:
        return lab.simulate(variant).rows()


def compare(
    game: Game | str,
    vary: Mapping[str, object] | None = None,
    variants: Iterable[Game | str | os.PathLike[str]] = (),
    *,
    seats: object = "medium",
    games: int | None = None,
    seed: int = 1,
    cap: int | None = None,
    start: str | None = None,
    head_start: GivenHeadStart = None,
    pace: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
    **settings: object,
) -> list[Row]:
    """Studies each variant with every combination of `vary`, a row each. With `out` it resumes."""
    plan = _plan(locals())
    from torreon.lab.grid import grid_of
    from torreon.lab.questions import open_lab

    grid = grid_of(as_game(game, **settings), vary, variants)
    with open_lab(plan) as lab:
        return lab.compare(grid).rows()


def suggest(
    game: Game | str,
    minutes: float,
    keep: Mapping[str, object] | None = None,
    *,
    seats: object = "medium",
    games: int | None = None,
    seed: int = 1,
    pace: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
    **settings: object,
) -> list[Row]:
    """Returns the fairest variants found of about that length, a row each. `keep` is not varied."""
    plan = _plan(locals())
    from torreon.lab.grid import settings_argument
    from torreon.lab.questions import open_lab

    variant = as_game(game, **settings)
    kept = variant.merged_settings("standard", variant.changes(), settings_argument("keep", keep))
    with open_lab(plan) as lab:
        return lab.suggest(type(variant), kept, minutes).rows()


def simulated_game(
    game: Game | str,
    number: int,
    seats: object = None,
    *,
    seed: int = 1,
    cap: int | None = None,
    start: str | None = None,
    head_start: GivenHeadStart = None,
    **settings: object,
) -> Json:
    """Returns the record of one game of a run, counted from 1."""
    plan = _plan(locals())
    from torreon.lab.plan import record_of

    return record_of(plan, as_game(game, **settings), number).to_json()


def _plan(arguments: Mapping[str, Any]) -> Plan:
    """Checks for the lab's extra before importing anything from it, and reads the options."""
    require_extra("lab")
    from torreon.lab.plan import Plan

    return Plan.from_arguments(arguments)
