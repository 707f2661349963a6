"""Solved games: where each position stands in its table, and how a table is stored and read."""

from torreon.solutions.forecast import Forecast, forecast
from torreon.solutions.layout import layout_of
from torreon.solutions.solution import Progress, Solution, open_solution

__all__ = ["Forecast", "Progress", "Solution", "forecast", "layout_of", "open_solution"]
