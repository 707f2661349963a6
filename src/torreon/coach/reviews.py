"""A whole game, judged step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, cast

from torreon.coach.hints import Speak
from torreon.coach.judge import Chances, Judge
from torreon.coach.ledger import Ledger
from torreon.coach.mistakes import Mistake, best_line, mark_for
from torreon.games import Move, Roll, State, Step
from torreon.json_types import Json
from torreon.language import Message
from torreon.progress import Progress, unwatched
from torreon.records import Record

_GRAPH_DIGITS = 6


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

    def to_json(self, speak: Speak = Message.to_json) -> Json:
        result = self.record.result
        return {
            "steps": len(self.record.steps),
            "result": result and result.to_json(),
            "spread": self.spread,
            "seats": [ledger.to_json() for ledger in self.ledgers],
            "mistakes": [mistake.to_json(speak) for mistake in self.mistakes],
            "chances": [[round(one, _GRAPH_DIGITS) for one in row] for row in self.chances],
            "gains": [round(gain, _GRAPH_DIGITS) for gain in self.gains],
        }


class _Made(NamedTuple):
    number: int
    before: State
    step: Step
    after: State


def review(record: Record, judge: Judge, progress: Progress = unwatched) -> Review:
    opening = judge.chances(record.start)
    found = Review(record, [opening], [Ledger(chance) for chance in opening])
    for deed in _deeds(record):
        _judge_deed(found, deed, judge)
        progress(deed[-1].number / len(record.steps))
    for ledger, last, share in zip(found.ledgers, found.chances[-1], _shares(found), strict=True):
        ledger.end, ledger.stopping = share, share - last
    return found


def _deeds(record: Record) -> Iterator[list[_Made]]:
    """Each roll, and each decision: a seat's moves of one kind in a row count as one."""

    def kind(made: _Made) -> object:
        return made.number if isinstance(made.step, Roll) else (made.before.seat, made.step.verb)

    return (list(deed) for _, deed in groupby(_steps(record), kind))


def _steps(record: Record) -> Iterator[_Made]:
    before = record.start
    for number, step in enumerate(record.steps, 1):
        after = before.after(step)
        yield _Made(number, before, step, after)
        before = after


def _judge_deed(found: Review, deed: list[_Made], judge: Judge) -> None:
    start = deed[0].before
    mover = start.seat - 1
    changes = [_change(made, judge) for made in deed]
    found.gains += [change[mover] for change in changes]
    for made in deed:
        found.chances.append(judge.chances(made.after))
        if bounds := judge.bounds(made.after, start.seat):
            found.spread = max(found.spread, bounds[1] - bounds[0])
    if len(start.moves()) == 1:
        return

    totals = [sum(column) for column in zip(*changes, strict=True)]
    for index, (ledger, total) in enumerate(zip(found.ledgers, totals, strict=True)):
        note = ledger.note_roll if start.rolling else ledger.note_choice
        note(total, own=index == mover)
    if not start.rolling and (mark := mark_for(-totals[mover])):
        played = tuple(cast(Move, made.step) for made in deed)
        better = best_line(start, len(played), judge)
        found.mistakes.append(Mistake(deed[0].number, start, played, better, -totals[mover], mark))


def _change(made: _Made, judge: Judge) -> Chances:
    """What a step did to each seat's chance. A move that beats the advice changes nothing."""
    before = made.before
    pairs = zip(judge.chances(made.after), judge.par(before), strict=True)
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
