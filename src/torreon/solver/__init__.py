"""What the games' solvers share, and the way into them."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from torreon.engine import Game
from torreon.engine.parts import required
from torreon.language import Message
from torreon.solutions import SolveProgress, layout_of
from torreon.solutions.file import Facts, full_scale, write_solution
from torreon.solutions.machine import cores
from torreon.solutions.solution import widened
from torreon.solver.work import Meter, Solved, pieces

# A game's solver takes the game, its layout, a number of threads and a progress meter.
Solver: TypeAlias = Callable[[Any, Any, int, Meter], Solved]


def solve_to_file(
    game: Game, path: Path, progress: SolveProgress | None = None, threads: int | None = None
) -> None:
    """Solves a variant that `forecast` does not refuse. Any number of threads gives the same."""
    started = time.monotonic()
    layout = layout_of(game)
    solve = required(game.parts.solver, game, Message("part.no_solver"))
    solved = solve(game, layout, threads or cores(), Meter(progress))

    start = layout.cell(game.start())
    first_seat = sorted(1 - float(table[start]) for table in solved.tables)
    facts = Facts(first_seat, solved.residual, time.monotonic() - started)
    if solved.errors:
        bounds = widened((first_seat[0], first_seat[0]), solved.errors.first_seat)
        facts = facts._replace(first_seat=list(bounds), error=solved.errors.anywhere)
    write_solution(path, game, facts, _stored_cells(solved, layout.cell_type))


def _stored_cells(solved: Solved, cell_type: str) -> Iterator[bytes]:
    # Bounds are rounded outwards, so that they still hold.
    roundings = [np.rint] if len(solved.tables) == 1 else [np.floor, np.ceil]
    for table, rounded in zip(solved.tables, roundings, strict=True):
        for piece in pieces(table):
            scaled = piece.clip(0, 1).astype(np.float64) * full_scale(cell_type)
            yield rounded(scaled).astype(f"<{cell_type}").tobytes()
