"""What the coach would do: one move, or a whole series such as all the markers to place."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from torreon.coach.judge import Judge
from torreon.coach.reasons import reasons_of
from torreon.engine import Move, State
from torreon.engine.display import display_of
from torreon.engine.series import series_from
from torreon.language import Message

# Solutions round their figures, so mirror images may differ by this much.
_AS_GOOD = 1e-6


class Advice(NamedTuple):
    moves: tuple[Move, ...]
    after: State
    label: Message
    why: Message

    @property
    def command(self) -> str:
        return "; ".join(map(str, self.moves))


def advise(state: State, judge: Judge) -> Advice | None:
    if not state.moves():
        return None
    reasons = reasons_of(state.game)
    best = series_from(state, judge.best)
    if len(best) == 1:
        label = display_of(state).offer(state, best[0])
        return Advice(tuple(best), after_all(state, best), label, reasons.why(state, best[0]))

    def worth(moves: Sequence[Move]) -> float:
        return judge.chances(after_all(state, moves))[state.seat - 1]

    # One that is estimated higher is not taken: the figures and the review go by `best`.
    ready = (it for it in reasons.ready_series(state) if abs(worth(it) - worth(best)) <= _AS_GOOD)
    chosen = next(ready, best)
    after = after_all(state, chosen)
    return Advice(tuple(chosen), after, *reasons.describe_series(state, chosen, after))


def after_all(state: State, moves: Sequence[Move]) -> State:
    return reduce(lambda before, move: before.after_legal(move), moves, state)
