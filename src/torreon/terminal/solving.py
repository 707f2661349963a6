"""Solves a game with a progress bar on standard error, where a pipe of results does not see it."""

import sys
from contextlib import ExitStack

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from torreon import api
from torreon.games import Game
from torreon.language import Catalogue, Message
from torreon.solutions import Solution
from torreon.solutions.amounts import count_text, time_left

# Without a terminal the bar becomes a line at each of this many steps, if the wait is long.
_STEPS = 4
_LONG_WAIT = 5


def solve_in_view(game: Game, words: Catalogue, threads: int | None = None) -> Solution:
    """Shows nothing when the solution is in the cache, or the variant is refused."""
    with ExitStack() as stack:
        return api.solve(game, _Display(game, words, stack).show, threads)


class _Display:
    def __init__(self, game: Game, words: Catalogue, stack: ExitStack) -> None:
        self._game, self._words, self._stack = game, words, stack
        self._console = Console(stderr=True)
        self._bar: Progress | None = None
        self._steps_told = 0

    def show(self, share: float, seconds_left: float) -> None:
        left = self._words.say(time_left(seconds_left))
        if self._bar is None:
            self._bar = self._start()
        self._bar.update(self._bar.task_ids[0], completed=share, description=left)
        step = int(share * _STEPS)
        if self._bar.disable and step > self._steps_told and seconds_left > _LONG_WAIT:
            self._steps_told = step
            print(f"{share:.0%} · {left}", file=sys.stderr, flush=True)

    def _start(self) -> Progress:
        positions = count_text(api.forecast(self._game).positions)
        heading = self._words.say(Message("solver.solving", positions=positions))
        print(heading, file=sys.stderr, flush=True)
        bar = Progress(
            BarColumn(),
            TaskProgressColumn(),
            TextColumn("{task.description}"),
            console=self._console,
            transient=True,
            disable=not self._console.is_interactive,
        )
        bar.add_task("", total=1)
        return bar if bar.disable else self._stack.enter_context(bar)
