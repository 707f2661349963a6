"""A game's steps, and the positions between them. Most positions are worked out again on demand."""

import copy
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from torreon.engine import Roll, State, Step, starts_round
from torreon.engine.display import display_of

# One position in this many is kept, as text. Reaching any other takes fewer steps than this.
_SPACING = 64
# The latest are kept whole, for the log and for an undo.
_RECENT = 8


class Moment(NamedTuple):
    """A state, with running counts of how play got there."""

    state: State
    rolls: int = 0
    rounds: int = 0
    # The steps up to and including the latest roll.
    rolled_at: int = 0
    # The round in which a person last made a step.
    attended_in: int = 0
    # The round in which play last moved on.
    advanced_in: int = 0


class Moments:
    """Moment n comes after n steps."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.steps: list[Step] = []
        self.now = Moment(start)
        self._attended = bytearray()
        self._recent = deque([self.now], _RECENT)
        self._saved: list[tuple[str, int, int, int, int, int]] = []

    def append(self, step: Step, attended: bool) -> None:
        self.now = _after(self.now, len(self.steps), step, attended)
        self.steps.append(step)
        self._attended.append(attended)
        self._recent.append(self.now)
        if len(self.steps) % _SPACING == 0:
            self._saved.append((str(self.now.state), *self.now[1:]))

    def rewind(self, kept: int) -> None:
        last = self.between(max(kept + 1 - _RECENT, 0), kept + 1)
        self._recent = deque(last, _RECENT)
        self.now = self._recent[-1]
        del self.steps[kept:], self._attended[kept:], self._saved[kept // _SPACING :]

    def at(self, number: int) -> Moment:
        back = len(self.steps) - number
        if back < len(self._recent):
            return self._recent[-1 - back]
        return next(self.between(number, number + 1))

    def between(self, first: int, end: int) -> Iterator[Moment]:
        """Yields the moments from `first` to just before `end`, or to the last one."""
        saved = min(first // _SPACING, len(self._saved))
        moment = self._restored(saved)
        for number in range(saved * _SPACING, min(end, len(self.steps) + 1)):
            if number >= first:
                yield moment
            if number < len(self.steps):
                moment = _after(moment, number, self.steps[number], bool(self._attended[number]))

    def copy(self) -> "Moments":
        """Returns a snapshot that can be read while play goes on."""
        twin = copy.copy(self)
        twin.steps, twin._attended = self.steps.copy(), self._attended.copy()
        twin._recent, twin._saved = self._recent.copy(), self._saved.copy()
        return twin

    def _restored(self, saved: int) -> Moment:
        if not saved:
            return Moment(self.start)
        text, *counts = self._saved[saved - 1]
        return Moment(self.start.game.parse(text), *counts)


def _after(before: Moment, index: int, step: Step, attended: bool) -> Moment:
    state = before.state.after(step)
    rolled = isinstance(step, Roll)
    rounds = before.rounds + starts_round(before.state, state)
    rolled_at = index + 1 if rolled else before.rolled_at
    attended_in = rounds if attended else before.attended_in
    advanced_in = rounds if display_of(state).advances(before.state, state) else before.advanced_in
    return Moment(state, before.rolls + rolled, rounds, rolled_at, attended_in, advanced_in)
