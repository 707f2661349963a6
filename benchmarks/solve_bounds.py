"""Checks every stored value of the standard game against both ways of scoring endless play.

Run: python benchmarks/solve_bounds.py

The bounds start at 0 and 1 and only close in, so they owe nothing to the quick way's stopping
rule. Exits with 1 unless they meet and every stored value is within 0.00002 of both.
"""

import sys

import numpy as np

import torreon
from torreon.games.three_towers.solver.solve import Sweeper
from torreon.solutions import layout_of
from torreon.solutions.file import full_scale
from torreon.solutions.machine import cores
from torreon.solver.work import Meter, pieces, runner, widest_gap

PROMISE = 2e-5


def main() -> int:
    game = torreon.load("three-towers")
    layout, path = layout_of(game), torreon.solve(game).path
    with runner(cores()) as run:
        low, high, _ = Sweeper(game, layout, cores(), run, Meter(None)).both_bounds()

    with path.open("rb") as file:
        file.readline()
        stored = np.fromfile(file, f"<{layout.cell_type}", layout.cells)
    error = 0.0
    for cells, below, above in zip(*map(pieces, (stored, low, high)), strict=True):
        chances = cells / full_scale(layout.cell_type)
        error = max(error, (chances - below).max(), (above - chances).max())

    print(f"first seat: {1 - high[0]:.7f} to {1 - low[0]:.7f}")
    print(f"widest gap between the bounds: {widest_gap(low, high):.1e}")
    print(f"largest possible error of a stored value: {error:.1e}")
    return int(error > PROMISE)


if __name__ == "__main__":
    sys.exit(main())
