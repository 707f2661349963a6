"""Jobs for worker processes. They are apart from the routes, which are slow to import."""

from collections.abc import Callable
from typing import TypeVarTuple

from torreon import api
from torreon.coach.basis import CoachBasis, solve_command
from torreon.engine import State
from torreon.errors import SolveError
from torreon.language import Message
from torreon.learning import learn
from torreon.records import Record
from torreon.server.options import Options
from torreon.server.wire import encode
from torreon.server.workers.solves import check_allowed
from torreon.table import BotTurn

Args = TypeVarTuple("Args")


def encode_answer(answer: object) -> bytes:
    """A record is laid out as its file is."""
    return answer.to_bytes() if isinstance(answer, Record) else encode(answer)


def encoded(make: Callable[[*Args], object], *args: *Args) -> bytes:
    return encode_answer(make(*args))


def coached(view: Callable[..., CoachBasis], subject: State | Record, options: Options) -> bytes:
    """The coach's answer, which offers a solve only if this server's limits would allow it."""
    learn(subject.game)  # The queue has seen to it, so this only reads the cache.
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


def qr_rows(text: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
