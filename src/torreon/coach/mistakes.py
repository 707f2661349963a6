"""A decision that cost enough to be marked, with what would have been better."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from torreon.coach.hints import Speak
from torreon.coach.judge import Judge
from torreon.coach.reasons import reasons_of
from torreon.engine import Move, State
from torreon.engine.display import display_of
from torreon.language import Message
from torreon.language.message import MessageJson

# GNU Backgammon's marks, as the winning chance that a decision gives away.
MARKS = {"very_bad": 0.06, "bad": 0.03, "doubtful": 0.015}


class CoachMistake(TypedDict):
    step: int
    seat: int
    position: str
    played: str
    better: str
    cost: float
    likely_error: float | None
    mark: str
    played_label: MessageJson
    better_label: MessageJson
    why: MessageJson


class Mistake(NamedTuple):
    """`step` counts from 1. Several moves stand together when they place one lot of markers."""

    step: int
    state: State
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float
    likely_error: float | None
    mark: str

    @property
    def why(self) -> Message:
        """About the first of the better moves that was not also played, in whatever order."""
        reasons, state, unmatched = reasons_of(self.state.game), self.state, Counter(self.played)
        if instead := reasons.why_instead(state, self.better[0], self.played[0]):
            return instead
        for better in self.better:
            if not unmatched[better]:
                return reasons.why(state, better)
            unmatched[better] -= 1
            state = state.after_legal(better)
        return reasons.why(self.state, self.better[0])

    def label(self, moves: Sequence[Move]) -> Message:
        if len(moves) == 1:
            return display_of(self.state).offer(self.state, moves[0])
        letters = sorted(Counter(move.places[0].letter.upper() for move in moves).items())
        shares = tuple(Message("coach.share", count=count, letter=at) for at, count in letters)
        return Message("coach.placing", shares=shares)

    def to_json(self, speak: Speak) -> CoachMistake:
        return {
            "step": self.step,
            "seat": self.state.seat,
            "position": str(self.state),
            "played": "; ".join(map(str, self.played)),
            "better": "; ".join(map(str, self.better)),
            "cost": self.cost,
            "likely_error": self.likely_error,
            "mark": self.mark,
            "played_label": speak(self.label(self.played)),
            "better_label": speak(self.label(self.better)),
            "why": speak(self.why),
        }


def mark_for(cost: float, likely_error: float | None = None) -> str | None:
    if likely_error is not None and cost <= likely_error:
        return None
    return next((mark for mark, least in MARKS.items() if cost >= least), None)


def best_line(state: State, length: int, judge: Judge) -> tuple[Move, ...]:
    line = []
    for _ in range(length):
        line.append(judge.best(state))
        state = state.after_legal(line[-1])
    return tuple(line)
