"""The public functions."""

import os
import threading
from collections import defaultdict
from pathlib import Path

from torreon.bots import LEVELS, Bot, make_bot
from torreon.errors import SolveError
from torreon.games import Game, load
from torreon.games.settings import find_name
from torreon.language import Message, printable
from torreon.solutions import Progress, Solution, forecast, open_solution
from torreon.solutions.cache import make_room
from torreon.solutions.file import file_name
from torreon.solutions.machine import refuse

__all__ = ["bot", "cached_solution", "forecast", "load", "solve"]

# Threads that want the same solution wait for the first of them.
_solving: defaultdict[Game, threading.Lock] = defaultdict(threading.Lock)


def bot(level: str, game: Game, seed: int | None = None) -> Bot:
    """An opponent for a game. With a seed, it makes the same choices every time.

    `perfect` solves the game first, unless that has been done before.
    """
    solution = solve(game) if find_name("bot", level, LEVELS) == "perfect" else None
    return make_bot(level, game, seed, solution)


def solve(game: Game, progress: Progress | None = None, threads: int | None = None) -> Solution:
    """The game's solution, from the cache or else computed now, by default on all cores.

    While it is computed, `progress` hears the share that is done and the seconds left.
    """
    with _solving[game]:
        return cached_solution(game) or _solve_afresh(game, progress, threads)


def cached_solution(game: Game) -> Solution | None:
    """The game's solution if it is in the cache and undamaged. It needs no extra."""
    return open_solution(solution_path(game), game)


def solution_path(game: Game) -> Path:
    from platformdirs import user_cache_path

    home = os.environ.get("TORREON_HOME") or user_cache_path("torreon", appauthor=False)
    return Path(home).absolute() / "solutions" / file_name(game)


def _solve_afresh(game: Game, progress: Progress | None, threads: int | None) -> Solution:
    expected, path = forecast(game), solution_path(game)
    refuse(expected.refusal)
    make_room(path, expected.disk)
    if progress:
        progress(0.0, expected.seconds)

    from torreon.kernels.solvers import solve_to_file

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
