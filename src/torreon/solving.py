"""Finds a game's solution in the cache, or runs the solver and caches the result."""

import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from torreon.engine import Game, State, as_game
from torreon.engine.settings import whole_number
from torreon.errors import SolveError, TorreonError
from torreon.installation import cache_folder
from torreon.language import Message, printable
from torreon.solutions import Solution, SolveProgress, forecast, open_solution
from torreon.solutions.file import file_name, make_room
from torreon.solutions.forecast import is_quick
from torreon.solutions.machine import refuse

_MOST_THREADS = 1024

# Threads that want the same solution wait for the first of them.
_solving: defaultdict[Game, threading.Lock] = defaultdict(threading.Lock)


def solve(
    game: Game | str,
    progress: SolveProgress | None = None,
    threads: int | None = None,
    **settings: object,
) -> Solution:
    """Returns the game's solution from the cache, or computes it, by default on all cores.

    During a solve, `progress` is called with the share that is done and the seconds left.
    """
    game = as_game(game, **settings)
    if threads is not None:
        threads = whole_number("threads", threads, 1, _MOST_THREADS)
    with _solving[game]:
        return cached_solution(game) or _solve_afresh(game, progress, threads)


def cached_solution(game: Game | str, **settings: object) -> Solution | None:
    """Returns the game's solution if it is cached and undamaged. Reading one needs no extra."""
    game = as_game(game, **settings)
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


def solve_if_quick(game: Game) -> None:
    """Solves a small game. Nobody asked for the solution, so a failure is no error."""
    if is_quick(game):
        with suppress(TorreonError, OSError):
            solve(game, threads=1)


def first_seat_bounds(start: State) -> tuple[float, float] | None:
    """Bounds the first seat's chance under perfect play, if a solution is cached."""
    solution = cached_solution(start.game)
    if solution is None:
        return None
    if start != start.game.start():
        return (solution.chance(start),) * 2 if solution.exact else solution.bounds(start)
    return (solution.first_seat,) * 2 if solution.exact else solution.first_seat_bounds
