"""Answers from a solved table."""

import struct
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from torreon.engine import Game, Move, State
from torreon.errors import SettingsError
from torreon.language import Message, quoted
from torreon.solutions.file import Stored, full_scale, read_solution
from torreon.solutions.layout import layout_of

# Hears the share of a solve that is done, from 0 to 1, and the seconds left.
SolveProgress: TypeAlias = Callable[[float, float], None]
Bounds: TypeAlias = tuple[float, float]

# The chance that endless play is worth.
DRAW = 0.5

# Finer stored differences than this are below what the solvers settle to.
_FINEST = 1e-6


class Solution:
    """The winning chances under perfect play, in every position of a two-player game.

    Endless play counts as a draw, which is half a win. Where it matters, `exact` is false, and
    `bounds` says how far out a chance may be.
    """

    def __init__(self, game: Game, path: Path, stored: Stored) -> None:
        self._layout = layout = layout_of(game)
        self._cell = struct.Struct(f"<{layout.cell_type}")
        self._scale = full_scale(layout.cell_type)
        self._data = stored.data
        first_seat = stored.facts.first_seat
        table_bytes = layout.cells * self._cell.size
        self._low_table = stored.first_cell
        self._high_table = self._low_table + (stored.facts.tables - 1) * table_bytes

        self.game = game
        self.path = path
        self.exact = len(first_seat) == 1
        # This is 0 where the solution is exact, or has a table for each bound.
        self.error = stored.facts.error
        self.first_seat_bounds: Bounds = first_seat[0], first_seat[-1]
        self.first_seat = sum(self.first_seat_bounds) / 2
        self.positions = layout.cells
        self.residual = stored.facts.residual
        self.seconds = stored.facts.seconds
        self.resolution = max(1 / self._scale, _FINEST)

    def chance(self, state: State, seat: int = 1) -> float:
        """Returns a seat's chance of winning. Unless `exact`, it may be anywhere in `bounds`."""
        return sum(self._stored_bounds(state, seat)) / 2

    def bounds(self, state: State, seat: int = 1) -> Bounds:
        """Returns the least and the most that a seat's chance can be."""
        return self._with_error(state, self._stored_bounds(state, seat))

    def move_chances(self, state: State) -> dict[Move, float]:
        """Returns the mover's `chance` after each legal move."""
        return {move: sum(bounds) / 2 for move, _, bounds in self._after_moves(state)}

    def move_bounds(self, state: State) -> dict[Move, Bounds]:
        """Returns the mover's `bounds` after each legal move."""
        found = self._after_moves(state)
        return {move: self._with_error(after, bounds) for move, after, bounds in found}

    def _stored_bounds(self, state: State, seat: int) -> Bounds:
        self._check(state)
        if seat not in (1, 2):
            raise SettingsError(Message("error.no_seat", seat=quoted(seat), players=2))
        return self._bounds(state, seat, {})

    def _after_moves(self, state: State) -> Iterator[tuple[Move, State, Bounds]]:
        self._check(state)
        known: dict[Hashable, Bounds] = {}
        for move in state.moves():
            after = state.after_legal(move)
            yield move, after, self._bounds(after, state.seat, known)

    def _with_error(self, state: State, bounds: Bounds) -> Bounds:
        return widened(bounds, self.error) if state.winner is None else bounds

    def _check(self, state: State) -> None:
        if not isinstance(state, State) or (
            state.game is not self.game and state.game != self.game
        ):
            raise SettingsError(Message("solver.error.other_game", game=repr(self.game)))

    def _bounds(self, state: State, seat: int, known: dict[Hashable, Bounds]) -> Bounds:
        if state.winner is not None:
            return (1.0, 1.0) if state.winner == seat else (0.0, 0.0)
        cell = self._layout.cell(state)
        if cell is not None:
            low, high = self._read(self._low_table, cell), self._read(self._high_table, cell)
            return (1 - high, 1 - low) if state.seat == seat else (low, high)
        likeness = self._layout.likeness(state)
        if likeness not in known:
            known[likeness] = self._look_ahead(state, seat, known)
        return known[likeness]

    def _look_ahead(self, state: State, seat: int, known: dict[Hashable, Bounds]) -> Bounds:
        if state.rolling:
            low = high = 0.0
            for after, odds in state.chances().items():
                after_low, after_high = self._bounds(after, seat, known)
                low += float(odds) * after_low
                high += float(odds) * after_high
            return min(low, 1.0), min(high, 1.0)
        best = max if state.seat == seat else min
        options = [self._bounds(state.after_legal(move), seat, known) for move in state.moves()]
        return best(low for low, _ in options), best(high for _, high in options)

    def _read(self, table: int, cell: int) -> float:
        stored: int = self._cell.unpack_from(self._data, table + cell * self._cell.size)[0]
        return stored / self._scale

    def __reduce__(self) -> tuple[object, tuple[Path, Game]]:
        return open_solution, (self.path, self.game)

    def __repr__(self) -> str:
        return f"<Solution of {self.game!r}>"


def widened(bounds: Bounds, error: float) -> Bounds:
    return max(bounds[0] - error, 0.0), min(bounds[1] + error, 1.0)


def open_solution(path: Path, game: Game) -> Solution | None:
    """Returns the solution in a file, or None if it is missing, damaged or another game's."""
    try:
        status = path.stat()
    except OSError:
        return None
    stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return _open_once(path, game, stamp)


@lru_cache(maxsize=8)
def _open_once(path: Path, game: Game, stamp: Hashable) -> Solution | None:
    """Reads a file again only when its stamp changes, because the checksum takes a moment."""
    layout = layout_of(game)
    stored = read_solution(path, game, layout.cells * struct.calcsize(f"<{layout.cell_type}"))
    return None if stored is None else Solution(game, path, stored)
