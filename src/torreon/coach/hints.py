"""What a position is worth, and what each move or roll would make of it."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import TypedDict

from torreon.coach.judge import Judge
from torreon.coach.reasons import reasons_of
from torreon.engine import Move, State
from torreon.engine.display import display_of
from torreon.engine.series import as_command, series_from
from torreon.language import Message
from torreon.language.message import MessageJson

_CLOSE_CALL = Message("coach.close_call")
# Solutions round their figures, so mirror images may differ by this much.
_AS_GOOD = 1e-6
# A dead end is advised only if it gains more than this. A review marks no loss so small.
_WORTH_A_DEAD_END = 0.01


class CoachFigure(TypedDict):
    """With bounds, `chance` is only their middle."""

    chance: float
    bounds: list[float] | None
    likely_error: float | None


class CoachLine(CoachFigure):
    """A move or a roll, and the position that it leads to."""

    position: str
    label: MessageJson


class CoachMove(CoachLine):
    move: str
    why: MessageJson


class CoachRoll(CoachLine):
    odds: float


class CoachAdvice(TypedDict):
    """The best move, with the rest of its series if it begins one."""

    command: str
    label: MessageJson
    why: MessageJson


class HintJson(TypedDict):
    position: str
    seat: int
    winner: int | None
    seats: list[CoachFigure]
    # These two give the mover's chances. The best move is the first.
    moves: list[CoachMove]
    rolls: list[CoachRoll]
    caveat: MessageJson | None
    advice: CoachAdvice | None
    # If so, the figures only put the moves in order, and are not to be shown.
    too_rough: bool


def hint(state: State, judge: Judge) -> HintJson:
    reasons, ranked = reasons_of(state.game), _ranked(state, judge)

    def figure(of: State, seat: int = state.seat) -> CoachFigure:
        bounds = judge.bounds(of, seat)
        return {
            "chance": judge.chances(of)[seat - 1],
            "bounds": list(bounds) if bounds else None,
            "likely_error": judge.likely_error(of, seat),
        }

    def line(after: State, label: Message) -> CoachLine:
        return {"position": str(after), **figure(after), "label": label.to_json()}

    moves: list[CoachMove] = [
        {
            "move": str(move),
            **line(state.after_legal(move), display_of(state).offer(state, move)),
            "why": reasons.why(state, move).to_json(),
        }
        for move in ranked
    ]
    rolls: list[CoachRoll] = [
        {"odds": float(odds), **line(after, reasons.outcome(state, after))}
        for after, odds in state.chances().items()
    ]
    # Unless the advice is a solution's best, it stands for the position, or the two would differ.
    inexact = bool(ranked) and (judge.basis == "estimate" or ranked[0] != judge.best(state))
    standing = state.after_legal(ranked[0]) if inexact else state
    caveat = _caveat(state, ranked, judge) if inexact else None
    return {
        "position": str(state),
        "seat": state.seat,
        "winner": state.winner,
        "seats": [figure(standing, seat) for seat in state.seats],
        "moves": moves,
        "rolls": rolls,
        "caveat": caveat.to_json() if caveat else None,
        "advice": _advice(state, judge) if ranked else None,
        "too_rough": judge.too_rough(state),
    }


def _ranked(state: State, judge: Judge) -> list[Move]:
    if not state.moves():
        return []
    best = _advised(judge, state)
    return sorted(state.moves(), key=lambda move: (move != best, -judge.worth(state, move)))


def _advised(judge: Judge, state: State) -> Move:
    """Returns the best move or, if that is a dead end that gains little, the best safe one."""
    best, risks = judge.best(state), display_of(state).risks(state)
    if risks.get(best) != "dead_end":
        return best
    worth = partial(judge.worth, state)
    avoided = {*risks, *reasons_of(state.game).stalling(state)}
    safe = max((move for move in state.moves() if move not in avoided), key=worth, default=best)
    return best if worth(best) - worth(safe) > _WORTH_A_DEAD_END else safe


def _caveat(state: State, ranked: Sequence[Move], judge: Judge) -> Message | None:
    """Says why the advised move is not the one with the highest figure, if it is not."""
    advised = judge.worth(state, ranked[0])
    higher = {move for move in ranked if judge.worth(state, move) > advised}
    reasons = reasons_of(state.game)
    if not higher:
        return None
    return reasons.why_not_stall if higher & set(reasons.stalling(state)) else _CLOSE_CALL


def _advice(state: State, judge: Judge) -> CoachAdvice:
    reasons = reasons_of(state.game)
    best = series_from(state, partial(_advised, judge))

    def worth(moves: Sequence[Move]) -> float:
        return judge.chances(after_all(state, moves))[state.seat - 1]

    chosen: Sequence[Move] = best
    if len(best) == 1:
        label, why = display_of(state).offer(state, best[0]), reasons.why(state, best[0])
    else:
        # A ready-made series that is estimated higher is not taken: the review goes by `best`.
        ready = reasons.ready_series(state)
        chosen = next((one for one in ready if abs(worth(one) - worth(best)) <= _AS_GOOD), best)
        label, why = reasons.describe_series(state, chosen, after_all(state, chosen))
    return {"command": as_command(chosen), "label": label.to_json(), "why": why.to_json()}


def after_all(state: State, moves: Sequence[Move]) -> State:
    return reduce(lambda before, move: before.after_legal(move), moves, state)
