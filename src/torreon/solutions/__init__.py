"""Solved games: where each position stands in its table, and how a table is stored and read."""

from torreon.solutions.forecast import Forecast, forecast
from torreon.solutions.layout import layout_of
from torreon.solutions.solution import DRAW, Solution, SolveProgress, open_solution

__all__ = [
    "DRAW",
    "Forecast",
    "Solution",
    "SolveProgress",
    "forecast",
    "layout_of",
    "open_solution",
]
