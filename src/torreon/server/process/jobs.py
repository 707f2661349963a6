"""What worker processes are asked to do. They start sooner for not importing the routes."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple

from torreon import api
from torreon.coach.basis import CoachBasis, solve_command
from torreon.engine import Game, Roll, State
from torreon.engine.display import display_of
from torreon.errors import SolveError
from torreon.language import Message
from torreon.records import Record, read_record
from torreon.server.options import Options
from torreon.server.solving.limits import check_allowed
from torreon.server.wire import encode
from torreon.solutions import Solution
from torreon.table import BotTurn

Args = TypeVarTuple("Args")
Subject = TypeVar("Subject", State, Record)


class Solved(NamedTuple):
    exact: bool
    first_seat_bounds: tuple[float, float]


def encoded(make: Callable[[*Args], object], *args: *Args) -> bytes:
    return encode(make(*args))


def coached(
    view: Callable[[Subject, Solution | None], CoachBasis], subject: Subject, options: Options
) -> bytes:
    """It offers exact figures only where this server's limits would let them be worked out."""
    answer = view(subject, api.cached_solution(subject.game))
    if answer["solvable"]:
        try:
            check_allowed(subject.game, options, ())
        except SolveError:
            way = Message("coach.exact.not_here", command=solve_command(subject.game))
            answer["solvable"], answer["way_to_exact"] = False, way.to_json()
    return encode(answer)


def bot_command(turn: BotTurn) -> str:
    return turn.command(api.bot)


def solved(game: Game) -> Solved | None:
    solution = api.cached_solution(game)
    return None if solution is None else Solved(solution.exact, solution.first_seat_bounds)


def tidied_record(data: bytes) -> bytes:
    return read_record(data).to_bytes()


def bags(data: bytes) -> bytes:
    record = read_record(data)
    bag = display_of(record.start).bag
    moments = zip(record.states(), record.steps, strict=False)
    return encode([bag(state) for state, step in moments if isinstance(step, Roll)])


def qr_rows(text: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
