"""Reviews a whole game: each step's gain, the mistakes, and luck against skill."""

from itertools import pairwise
from typing import TypeAlias, TypedDict

from torreon.coach.judge import Chances, Judge
from torreon.coach.mistakes import CoachMistake, mistake_in
from torreon.engine import State
from torreon.engine.series import Series, in_series
from torreon.progress import Progress, unwatched
from torreon.records import Record
from torreon.records.record import ResultJson

# A seat's ledger leads from its chance at the `start` to its chance at the `end` by these entries,
# in the order in which they are shown. Each is a change in that chance, so `errors` is negative.
# `stopping` comes of resigning or agreeing to stop, and `unexplained` of the drift of estimates.
ENTRIES = ("luck", "rivals_luck", "errors", "rivals_errors", "stopping", "unexplained")
Ledger: TypeAlias = dict[str, float]

# Past this, what the estimates leave unexplained outweighs the skill in an ordinary game.
MOST_UNEXPLAINED = 0.1
_GRAPH_DIGITS, _ERROR_DIGITS = 6, 4


class ReviewJson(TypedDict):
    steps: int
    result: ResultJson | None
    # The widest gap between two bounds in the game, if the chances are their middles.
    spread: float
    seats: list[Ledger]
    mistakes: list[CoachMistake]
    # Entry n holds the seats' chances after n steps.
    chances: list[list[float]]
    # These match `chances`. None stands for a figure that is no estimate.
    likely_errors: list[list[float | None]]
    # Entry n is what step n + 1 gave its maker: luck for a roll, and minus its cost for a move.
    gains: list[float]
    # Whether the estimates are too rough to show, anywhere in the game or in luck against skill.
    too_rough: bool
    ledger_too_rough: bool


def review(record: Record, judge: Judge, progress: Progress = unwatched) -> ReviewJson:
    found: ReviewJson = {
        "steps": len(record.steps),
        "result": record.result.to_json() if record.result else None,
        "spread": 0.0,
        "seats": [_new_ledger(chance) for chance in judge.chances(record.start)],
        "mistakes": [],
        "chances": [],
        "likely_errors": [],
        "gains": [],
        "too_rough": any(map(judge.too_rough, record.states())),
        "ledger_too_rough": False,
    }
    _note_position(found, record.start, judge)
    for series in in_series(record.start, record.steps):
        _judge_series(found, series, judge)
        progress(len(found["gains"]) / len(record.steps))
    for seat, ledger in enumerate(found["seats"], 1):
        _close_ledger(ledger, record, seat, found["chances"][-1][seat - 1])
    drifts = any(abs(ledger["unexplained"]) > MOST_UNEXPLAINED for ledger in found["seats"])
    found["ledger_too_rough"] = found["too_rough"] or (drifts and judge.basis == "estimate")
    return found


def rounded(found: ReviewJson) -> ReviewJson:
    """Shortens the figures that every step has, which in a long game are most of the JSON."""
    return {
        **found,
        "chances": [[round(one, _GRAPH_DIGITS) for one in row] for row in found["chances"]],
        "likely_errors": [
            [one and round(one, _ERROR_DIGITS) for one in row] for row in found["likely_errors"]
        ],
        "gains": [round(gain, _GRAPH_DIGITS) for gain in found["gains"]],
    }


def _new_ledger(chance: float) -> Ledger:
    return {"start": chance, "end": 0.0, **dict.fromkeys(ENTRIES[:-1], 0.0), "decisions": 0}


def _close_ledger(ledger: Ledger, record: Record, seat: int, last_chance: float) -> None:
    """Ends at the seat's share of the win. An unfinished game ends where it stands."""
    ledger["end"] = last_chance
    if record.result:
        winners = record.result.winners or record.game.seats
        ledger["end"] = (seat in winners) / len({record.game.team(one) for one in winners})
    ledger["stopping"] = ledger["end"] - last_chance
    dice = ledger["luck"] + ledger["rivals_luck"]
    choices = ledger["errors"] + ledger["rivals_errors"]
    ledger["unexplained"] = ledger["end"] - (ledger["start"] + dice + choices + ledger["stopping"])


def _note_position(found: ReviewJson, state: State, judge: Judge) -> None:
    seats = state.seats
    found["chances"].append(list(judge.chances(state)))
    found["likely_errors"].append([judge.likely_error(state, seat) for seat in seats])


def _judge_series(found: ReviewJson, series: Series, judge: Judge) -> None:
    start = series.states[0]
    mover = start.seat - 1
    changes = [_change(before, after, judge) for before, after in pairwise(series.states)]
    found["gains"] += [change[mover] for change in changes]
    for after in series.states[1:]:
        _note_position(found, after, judge)
        if bounds := judge.bounds(after, start.seat):
            found["spread"] = max(found["spread"], bounds[1] - bounds[0])
    if len(start.moves()) == 1:
        return

    totals = [sum(column) for column in zip(*changes, strict=True)]
    own, rivals = ("luck", "rivals_luck") if start.rolling else ("errors", "rivals_errors")
    for index, (ledger, total) in enumerate(zip(found["seats"], totals, strict=True)):
        ledger[own if index == mover else rivals] += total
    if not start.rolling:
        found["seats"][mover]["decisions"] += 1
        if totals[mover] < 0 and (mistake := mistake_in(series, judge)):
            found["mistakes"].append(mistake)


def _change(before: State, after: State, judge: Judge) -> Chances:
    """Returns what a step did to each seat's chance. Beating the advice changes nothing."""
    pairs = zip(judge.chances(after), judge.par(before), strict=True)
    change = tuple(chance - par for chance, par in pairs)
    if not before.rolling and change[before.seat - 1] >= 0:
        return (0.0,) * len(change)
    return change
