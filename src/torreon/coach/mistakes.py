"""Marks a decision that cost too much, and says what would have been better."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict, cast

from torreon.coach.hints import after_all
from torreon.coach.judge import Judge
from torreon.coach.reasons import reasons_of
from torreon.engine import Move, State
from torreon.engine.display import display_of
from torreon.engine.series import Series, as_command
from torreon.language import Message
from torreon.language.message import MessageJson

# GNU Backgammon's marks, as the winning chance that a decision gives away.
MARKS = {"very_bad": 0.06, "bad": 0.03, "doubtful": 0.015}


class CoachMistake(TypedDict):
    # It counts from 1. A series, such as one lot of markers, is judged as one decision.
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


def mistake_in(series: Series, judge: Judge) -> CoachMistake | None:
    """Judges a series of moves by where it leads: summing its steps would sum their errors too."""
    start, end = series.states[0], series.states[-1]
    played = [cast(Move, step) for step in series.steps]
    better = _best_line(start, len(played), judge)
    best_end = after_all(start, better)
    cost = judge.chances(best_end)[start.seat - 1] - judge.chances(end)[start.seat - 1]
    errors = [judge.likely_error(state, start.seat) for state in (start, end, best_end)]
    error = max(filter(None, errors), default=None)
    mark = mark_for(cost, error)
    if mark is None:
        return None
    return {
        "step": series.number,
        "seat": start.seat,
        "position": str(start),
        "played": as_command(played),
        "better": as_command(better),
        "cost": cost,
        "likely_error": error,
        "mark": mark,
        "played_label": _label(start, played).to_json(),
        "better_label": _label(start, better).to_json(),
        "why": why_better(start, played, better).to_json(),
    }


def why_better(start: State, played: Sequence[Move], better: Sequence[Move]) -> Message:
    """Explains the first of the better moves that was not also played, in whatever order."""
    reasons, state, unmatched = reasons_of(start.game), start, Counter(played)
    if instead := reasons.why_instead(state, better[0], played[0]):
        return instead
    for move in better:
        if not unmatched[move]:
            return reasons.why(state, move)
        unmatched[move] -= 1
        state = state.after_legal(move)
    return reasons.why(start, better[0])


def _label(state: State, moves: Sequence[Move]) -> Message:
    if len(moves) == 1:
        return display_of(state).offer(state, moves[0])
    if any(move.verb in state.game.added_verbs or not move.places for move in moves):
        return Message("coach.series", moves=as_command(moves))
    letters = sorted(Counter(move.places[0].letter.upper() for move in moves).items())
    shares = tuple(Message("coach.share", count=count, letter=at) for at, count in letters)
    return Message("coach.placing", shares=shares)


def mark_for(cost: float, likely_error: float | None = None) -> str | None:
    if likely_error is not None and cost <= likely_error:
        return None
    return next((mark for mark, least in MARKS.items() if cost >= least), None)


def _best_line(state: State, length: int, judge: Judge) -> tuple[Move, ...]:
    line: list[Move] = []
    seat = state.seat
    # Under a house rule, the best moves may end the series sooner.
    while len(line) < length and state.seat == seat and state.moves():
        line.append(judge.best(state))
        state = state.after_legal(line[-1])
    return tuple(line)
