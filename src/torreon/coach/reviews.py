"""A whole game, judged step by step."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypedDict, cast

from torreon.coach.advice import after_all
from torreon.coach.hints import Speak
from torreon.coach.judge import Chances, Judge
from torreon.coach.ledger import Ledger
from torreon.coach.mistakes import CoachMistake, Mistake, best_line, mark_for
from torreon.engine import Move, State
from torreon.engine.series import Series, in_series
from torreon.language import Message
from torreon.progress import Progress, unwatched
from torreon.records import Record
from torreon.records.record import ResultJson

_GRAPH_DIGITS, _ERROR_DIGITS = 6, 4
# Past this, what the estimates leave unexplained outweighs the skill in an ordinary game.
MOST_UNEXPLAINED = 0.1


class ReviewJson(TypedDict):
    steps: int
    result: ResultJson | None
    spread: float
    seats: list[dict[str, float]]
    mistakes: list[CoachMistake]
    chances: list[list[float]]
    likely_errors: list[list[float | None]]
    gains: list[float]
    too_rough: bool
    ledger_too_rough: bool


@dataclass
class Review:
    record: Record
    # Entry n holds the seats' chances after n steps.
    chances: list[Chances]
    ledgers: list[Ledger]
    # Entry n is what step n + 1 gave its maker: luck for a roll, and minus its cost for a move.
    gains: list[float] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    # The widest gap between two bounds in the game, if the chances are their middles.
    spread: float = 0.0
    # Beside `chances`. None stands for a figure that is no estimate.
    likely_errors: list[list[float | None]] = field(default_factory=list)
    # Whether the estimates are too rough to show, anywhere in the game or in luck against skill.
    too_rough: bool = False
    ledger_too_rough: bool = False

    def to_json(self, speak: Speak = Message.to_json) -> ReviewJson:
        result = self.record.result
        return {
            "steps": len(self.record.steps),
            "result": result.to_json() if result else None,
            "spread": self.spread,
            "seats": [ledger.to_json() for ledger in self.ledgers],
            "mistakes": [mistake.to_json(speak) for mistake in self.mistakes],
            "chances": [[round(one, _GRAPH_DIGITS) for one in row] for row in self.chances],
            "likely_errors": [
                [one and round(one, _ERROR_DIGITS) for one in row] for row in self.likely_errors
            ],
            "gains": [round(gain, _GRAPH_DIGITS) for gain in self.gains],
            "too_rough": self.too_rough,
            "ledger_too_rough": self.ledger_too_rough,
        }


def review(record: Record, judge: Judge, progress: Progress = unwatched) -> Review:
    opening = judge.chances(record.start)
    found = Review(record, [], [Ledger(chance) for chance in opening])
    _note_position(found, record.start, judge)
    for series in in_series(record.start, record.steps):
        _judge_series(found, series, judge)
        progress(len(found.gains) / len(record.steps))
    for ledger, last, share in zip(found.ledgers, found.chances[-1], _shares(found), strict=True):
        ledger.end, ledger.stopping = share, share - last
    found.too_rough = any(map(judge.too_rough, record.states()))
    drifts = any(abs(ledger.unexplained) > MOST_UNEXPLAINED for ledger in found.ledgers)
    found.ledger_too_rough = found.too_rough or (drifts and judge.basis == "estimate")
    return found


def _note_position(found: Review, state: State, judge: Judge) -> None:
    seats = range(1, state.game.players + 1)
    found.chances.append(judge.chances(state))
    found.likely_errors.append([judge.likely_error(state, seat) for seat in seats])


def _judge_series(found: Review, series: Series, judge: Judge) -> None:
    start = series.states[0]
    mover = start.seat - 1
    changes = [_change(before, after, judge) for before, after in pairwise(series.states)]
    found.gains += [change[mover] for change in changes]
    for after in series.states[1:]:
        _note_position(found, after, judge)
        if bounds := judge.bounds(after, start.seat):
            found.spread = max(found.spread, bounds[1] - bounds[0])
    if len(start.moves()) == 1:
        return

    totals = [sum(column) for column in zip(*changes, strict=True)]
    for index, (ledger, total) in enumerate(zip(found.ledgers, totals, strict=True)):
        note = ledger.note_roll if start.rolling else ledger.note_choice
        note(total, own=index == mover)
    if not start.rolling and totals[mover] < 0:
        _note_any_mistake(found, series, judge)


def _note_any_mistake(found: Review, series: Series, judge: Judge) -> None:
    """A series is judged by where it leads: a sum over its steps would add up their errors too."""
    start, end = series.states[0], series.states[-1]
    played = tuple(cast(Move, step) for step in series.steps)
    better = best_line(start, len(played), judge)
    best_end = after_all(start, better)
    cost = judge.chances(best_end)[start.seat - 1] - judge.chances(end)[start.seat - 1]
    errors = [judge.likely_error(state, start.seat) for state in (start, end, best_end)]
    error = max(filter(None, errors), default=None)
    if mark := mark_for(cost, error):
        found.mistakes.append(Mistake(series.number, start, played, better, cost, error, mark))


def _change(before: State, after: State, judge: Judge) -> Chances:
    """What a step did to each seat's chance. A move that beats the advice changes nothing."""
    pairs = zip(judge.chances(after), judge.par(before), strict=True)
    change = tuple(chance - par for chance, par in pairs)
    if not before.rolling and change[before.seat - 1] >= 0:
        return (0.0,) * len(change)
    return change


def _shares(found: Review) -> Chances:
    """The result as each seat's share of the win. An unfinished game stands where it is."""
    result = found.record.result
    if result is None:
        return found.chances[-1]
    seats = range(1, found.record.game.players + 1)
    winners = result.winners or tuple(seats)
    return tuple((seat in winners) / len(winners) for seat in seats)
