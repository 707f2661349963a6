"""Shows the progress of a solve, on standard error."""

import sys
from contextlib import ExitStack

from torreon import api
from torreon.engine import Game
from torreon.language import Catalogue, Message
from torreon.language.numbers import percent, time_left
from torreon.progress_bar import ProgressBar
from torreon.solutions import Solution

# Without a terminal the bar becomes a line at each of this many steps, if the wait is long.
_STEPS = 4
_LONG_WAIT = 5


def solve_with_progress(game: Game, words: Catalogue, threads: int | None = None) -> Solution:
    """Shows nothing when the solution is in the cache, or the variant is refused."""
    with ExitStack() as stack:
        return api.solve(game, _Display(game, words, stack).show, threads)


class _Display:
    def __init__(self, game: Game, words: Catalogue, stack: ExitStack) -> None:
        self._game, self._words, self._stack = game, words, stack
        self._bar: ProgressBar | None = None
        self._steps_told = 0

    def show(self, share: float, seconds_left: float) -> None:
        left = self._words.say(time_left(seconds_left))
        if self._bar is None:
            self._bar = self._start()
        self._bar.show(share, left)
        step = int(share * _STEPS)
        if not self._bar.visible and step > self._steps_told and seconds_left > _LONG_WAIT:
            self._steps_told = step
            print(f"{self._words.say(percent(share))} · {left}", file=sys.stderr, flush=True)

    def _start(self) -> ProgressBar:
        forecast = api.forecast(self._game).in_words()
        heading = self._words.say(Message("solver.solving", forecast=forecast))
        print(heading, file=sys.stderr, flush=True)
        return self._stack.enter_context(ProgressBar())
