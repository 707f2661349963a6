"""The public functions."""

from __future__ import annotations

import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from torreon import bots
from torreon.bots import LEVELS, Bot, make_bot
from torreon.bots.base import Policy
from torreon.bots.simple import strategies
from torreon.engine import ROUND_CAP, Game, State, load
from torreon.engine.head_start import GivenHeadStart
from torreon.engine.settings import Number, find_name
from torreon.errors import SettingsError, SolveError, TorreonError
from torreon.installation import cache_folder, require_extra
from torreon.json_types import Json
from torreon.language import Message, printable, quoted
from torreon.solutions import Solution, SolveProgress, forecast, open_solution
from torreon.solutions.file import file_name, make_room
from torreon.solutions.forecast import is_quick
from torreon.solutions.machine import refuse

if TYPE_CHECKING:
    from torreon.lab.planning.plan import Plan
    from torreon.lab.questions.lab import Folder
    from torreon.lab.showing.data import Row

__all__ = [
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

_THREADS = Number("threads", "X", default=None, low=1, high=1024)

# Threads that want the same solution wait for the first of them.
_solving: defaultdict[Game, threading.Lock] = defaultdict(threading.Lock)


def bot(level: str, game: Game, seed: int | None = None) -> Bot:
    """An opponent for a game. With a seed, it makes the same choices every time.

    `perfect` solves the game first, unless that has been done before.
    """
    solution = solve(game) if find_name("bot", level, LEVELS) == "perfect" else None
    return make_bot(level, game, seed, solution)


def named_policy(name: str, game: Game) -> Policy:
    """How a level or a one-note strategy plays."""
    one_note = strategies(game)
    name = find_name("bot", name, (*LEVELS, *one_note))
    if name in one_note:
        return one_note[name].policy
    return policy_for(name, game)


def solve(
    game: Game, progress: SolveProgress | None = None, threads: int | None = None
) -> Solution:
    """The game's solution, from the cache or else computed now, by default on all cores.

    While it is computed, `progress` hears the share that is done and the seconds left.
    """
    if not isinstance(game, Game):
        raise SettingsError(Message("solver.error.not_a_game", value=quoted(game)))
    if threads is not None:
        threads = _THREADS.read(threads, {})
    with _solving[game]:
        return cached_solution(game) or _solve_afresh(game, progress, threads)


def cached_solution(game: Game) -> Solution | None:
    """The game's solution if it is in the cache and undamaged. It needs no extra."""
    return open_solution(solution_path(game), game)


def solution_path(game: Game) -> Path:
    return cache_folder() / "solutions" / file_name(game)


def _solve_afresh(game: Game, progress: SolveProgress | None, threads: int | None) -> Solution:
    expected, path = forecast(game), solution_path(game)
    refuse(expected.refusal)
    make_room(path, expected.disk)
    if progress:
        progress(0.0, expected.seconds)

    from torreon.solver import solve_to_file

    try:
        solve_to_file(game, path, progress, threads)
    except MemoryError:
        raise SolveError(Message("solver.error.memory")) from None
    solution = open_solution(path, game)
    if solution is None:
        raise SolveError(Message("solver.error.unreadable", file=printable(str(path))))
    if progress:
        progress(1.0, 0.0)
    return solution


def policy_for(level: str, game: Game) -> Policy:
    return bots.policy_for(level, game, solve(game) if level == "perfect" else None)


def solve_if_quick(game: Game) -> None:
    """Nobody has asked for this solution, so a full disk or the like is no error."""
    if is_quick(game):
        with suppress(TorreonError, OSError):
            solve(game, threads=1)


def first_seat_bounds(start: State) -> tuple[float, float] | None:
    """The first seat's chance under perfect play, if a solution is at hand."""
    solution = cached_solution(start.game)
    if solution is None:
        return None
    if start != start.game.start():
        return (solution.chance(start),) * 2 if solution.exact else solution.bounds(start)
    return (solution.first_seat,) * 2 if solution.exact else solution.first_seat_bounds


def lab_plan(
    seats: object = "medium",
    games: object = None,
    seed: object = 1,
    cap: object = ROUND_CAP,
    pace: object = None,
    start: str | None = None,
    head_start: object = None,
) -> Plan:
    """What to play in a study, with the solutions that the lab cannot reach by itself."""
    require_extra("lab")
    from torreon.lab.planning.oracle import Oracle
    from torreon.lab.planning.plan import Plan

    oracle = Oracle(policy_for, first_seat_bounds, solve_if_quick)
    return Plan.of(oracle, seats, games, seed, cap, pace, start, head_start)


def simulate(
    game: Game | str,
    seats: object = "medium",
    games: int | None = None,
    *,
    seed: int = 1,
    cap: int = ROUND_CAP,
    start: str | None = None,
    head_start: GivenHeadStart = None,
    pace: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
) -> list[Row]:
    """Studies one variant, and returns its one row. `out` is a folder for the report."""
    plan = lab_plan(seats, games, seed, cap, pace, start, head_start)
    from torreon.lab.questions import arguments
    from torreon.lab.questions.lab import open_lab

    variant = arguments.game_of(game)
    with open_lab(plan, workers, scheduler, out, lang) as lab:
        return lab.simulate(variant).rows()


def compare(
    game: Game | str,
    vary: Mapping[str, object] | None = None,
    variants: Iterable[Game | str | os.PathLike[str]] = (),
    *,
    seats: object = "medium",
    games: int | None = None,
    seed: int = 1,
    cap: int = ROUND_CAP,
    start: str | None = None,
    head_start: GivenHeadStart = None,
    pace: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    out: Folder = None,
    lang: str = "en",
) -> list[Row]:
    """Studies each variant with every combination of `vary`, a row each. With `out` it resumes."""
    plan = lab_plan(seats, games, seed, cap, pace, start, head_start)
    from torreon.lab.questions import arguments
    from torreon.lab.questions.lab import open_lab

    grid = arguments.grid_of(arguments.game_of(game), vary, variants)
    with open_lab(plan, workers, scheduler, out, lang) as lab:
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
) -> list[Row]:
    """The fairest variants found of about that length, a row each. It leaves `keep` as given."""
    plan = lab_plan(seats, games, seed, pace=pace)
    from torreon.lab.questions import arguments
    from torreon.lab.questions.lab import open_lab

    variant = arguments.game_of(game)
    kept = arguments.kept_settings(variant, keep)
    with open_lab(plan, workers, scheduler, out, lang) as lab:
        return lab.suggest(type(variant), kept, minutes).rows()


def simulated_game(
    game: Game | str,
    number: int,
    seats: object = "medium",
    *,
    seed: int = 1,
    cap: int = ROUND_CAP,
    start: str | None = None,
    head_start: GivenHeadStart = None,
) -> Json:
    """The record of one game of a run, counted from 1."""
    plan = lab_plan(seats, seed=seed, cap=cap, start=start, head_start=head_start)
    from torreon.lab.questions import arguments
    from torreon.lab.running import replaying

    return replaying.record_of(plan, arguments.game_of(game), number).to_json()
