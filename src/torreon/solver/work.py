"""What the solvers share: their threads, their progress, and the shape of their result."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from torreon.solutions import SolveProgress

Table: TypeAlias = NDArray[np.floating[Any]]
# Runs jobs that each give their largest change, and gives the largest of all.
Runner: TypeAlias = Callable[[Sequence[Callable[[], float]]], float]

# Bounds this close are one answer: their midpoint, rounded to 16 bits, is within 0.00002.
MEETING_GAP = 2e-5
_PIECE = 1 << 20


class Errors(NamedTuple):
    """How far the chance of any position may be out, and how far that of the start."""

    anywhere: float
    first_seat: float

    def within(self, limits: "Errors") -> bool:
        return self.anywhere <= limits.anywhere and self.first_seat <= limits.first_seat


class Solved(NamedTuple):
    """An exact table, or one with `errors`, or a table of lower and one of upper bounds."""

    tables: tuple[Table, ...]
    residual: float
    errors: Errors | None = None


@contextmanager
def runner(threads: int) -> Iterator[Runner]:
    with ThreadPoolExecutor(threads, thread_name_prefix="solver") as pool:

        def run(jobs: Sequence[Callable[[], float]]) -> float:
            if len(jobs) == 1:
                return jobs[0]()
            return max(future.result() for future in [pool.submit(job) for job in jobs])

        yield run


def pieces(table: Table) -> Iterator[Table]:
    """Views of a table, small enough that a copy of one costs no memory to speak of."""
    return (table[start : start + _PIECE] for start in range(0, len(table), _PIECE))


def widest_gap(low: Table, high: Table) -> float:
    pairs = zip(pieces(low), pieces(high), strict=True)
    return max(float((above - below).max()) for below, above in pairs)


def from_bounds(low: Table, high: Table, residual: float) -> Solved:
    if widest_gap(low, high) > MEETING_GAP:
        return Solved((low, high), residual)
    low += high
    low /= 2
    return Solved((low,), residual)


def rounds_to_reach(goal: float, history: Sequence[float], most: int) -> float:
    """Estimates the rounds that a shrinking figure still needs at its recent pace, up to `most`."""
    recent = history[-4:]
    if len(recent) < 2 or not 0 < recent[-1] < recent[0]:
        return most
    pace = math.log(recent[0] / recent[-1]) / (len(recent) - 1)
    return min(most, max(1, math.log(recent[-1] / goal) / pace))


class Meter:
    """Turns a changing guess at the work left into a share that never goes back, and a time."""

    _INTERVAL = 0.1

    def __init__(self, progress: SolveProgress | None) -> None:
        self._progress = progress
        self._started = self._reported = time.monotonic()
        self._share = self._done = self._left = 0.0

    def expect(self, work: float) -> None:
        self._left = work

    def advance(self, work: float) -> None:
        if not self._done:
            # The first job included the compilation, which says nothing about the pace.
            self._started = time.monotonic()
        self._done += work
        self._left = max(self._left - work, work)
        self._share += (1 - self._share) * work / (work + self._left)
        now = time.monotonic()
        if self._progress and now - max(self._reported, self._started) >= self._INTERVAL:
            self._reported = now
            self._progress(self._share, (now - self._started) * self._left / self._done)
