"""What a position is worth, and what each move or roll would make of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypedDict

from torreon.coach.advice import Advice, advise
from torreon.coach.judge import Bounds, Judge
from torreon.coach.reasons import reasons_of
from torreon.engine import Move, State
from torreon.engine.display import display_of
from torreon.language import Message
from torreon.language.message import MessageJson

# Makes a message fit for JSON: as its key and values or, for the command line, as words.
Speak: TypeAlias = Callable[[Message], Any]

_CLOSE_CALL = Message("coach.close_call")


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
    moves: list[CoachMove]
    rolls: list[CoachRoll]
    caveat: MessageJson | None
    advice: CoachAdvice | None
    too_rough: bool


class Figure(NamedTuple):
    """A chance of winning. If it has bounds, it is only their middle."""

    chance: float
    bounds: Bounds | None
    likely_error: float | None

    def to_json(self) -> CoachFigure:
        bounds = list(self.bounds) if self.bounds else None
        return {"chance": self.chance, "bounds": bounds, "likely_error": self.likely_error}


class Option(NamedTuple):
    move: Move
    after: State
    figure: Figure
    label: Message
    why: Message


class Outcome(NamedTuple):
    """One thing that a roll can bring."""

    after: State
    odds: float
    figure: Figure
    label: Message


@dataclass(frozen=True)
class Hint:
    """The figures of options and outcomes are the mover's. The best option is the first."""

    state: State
    seats: tuple[Figure, ...]
    options: tuple[Option, ...]
    outcomes: tuple[Outcome, ...]
    caveat: Message | None
    advice: Advice | None
    # If so, the figures only put the moves in order, and are not to be shown.
    too_rough: bool

    def to_json(self, speak: Speak = Message.to_json) -> HintJson:
        return {
            "position": str(self.state),
            "seat": self.state.seat,
            "winner": self.state.winner,
            "seats": [figure.to_json() for figure in self.seats],
            "moves": [
                {
                    "move": str(option.move),
                    **_line(option, speak),
                    "why": speak(option.why),
                }
                for option in self.options
            ],
            "rolls": [{"odds": outcome.odds, **_line(outcome, speak)} for outcome in self.outcomes],
            "caveat": speak(self.caveat) if self.caveat else None,
            "advice": _advice(self.advice, speak) if self.advice else None,
            "too_rough": self.too_rough,
        }


def _advice(advice: Advice, speak: Speak) -> CoachAdvice:
    return {"command": advice.command, "label": speak(advice.label), "why": speak(advice.why)}


def _line(line: Option | Outcome, speak: Speak) -> CoachLine:
    return {"position": str(line.after), **line.figure.to_json(), "label": speak(line.label)}


def hint(state: State, judge: Judge) -> Hint:
    reasons = reasons_of(state.game)

    def figure(of: State, seat: int = state.seat) -> Figure:
        return Figure(
            judge.chances(of)[seat - 1], judge.bounds(of, seat), judge.likely_error(of, seat)
        )

    options = []
    for move in _ranked(state, judge):
        after = state.after_legal(move)
        why = reasons.why(state, move)
        options.append(
            Option(move, after, figure(after), display_of(state).offer(state, move), why)
        )
    outcomes = [
        Outcome(after, float(odds), figure(after), reasons.outcome(state, after))
        for after, odds in state.chances().items()
    ]
    # With estimates, the advice stands for the position: the two would otherwise differ a little.
    standing = options[0].after if options and judge.basis == "estimate" else state
    seats = [figure(standing, seat) for seat in range(1, state.game.players + 1)]
    caveat = _caveat(state, options) if judge.basis == "estimate" else None
    advice, too_rough = advise(state, judge), judge.too_rough(state)
    return Hint(state, tuple(seats), tuple(options), tuple(outcomes), caveat, advice, too_rough)


def _caveat(state: State, options: list[Option]) -> Message | None:
    """Why the advice is not the move with the highest figure, if it is not."""
    higher = {it.move for it in options if it.figure.chance > options[0].figure.chance}
    reasons = reasons_of(state.game)
    if not higher:
        return None
    return reasons.why_not_stall if higher & set(reasons.stalling(state)) else _CLOSE_CALL


def _ranked(state: State, judge: Judge) -> list[Move]:
    if not state.moves():
        return []
    best = judge.best(state)
    return sorted(state.moves(), key=lambda move: (move != best, -judge.worth(state, move)))
