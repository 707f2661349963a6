"""Which solves a visitor may start. The operator can add any other by `torreon solve`."""

from collections.abc import Iterable
from contextlib import suppress

from torreon import api
from torreon.engine import Game
from torreon.errors import SolveError
from torreon.language import Message
from torreon.language.numbers import count_text
from torreon.server.options import Options
from torreon.solutions.file import SUFFIX
from torreon.solutions.machine import OVERHEAD, refuse
from torreon.solving import solution_path

_MB = 1_000_000


def check_allowed(game: Game, options: Options, under_way: Iterable[Game]) -> None:
    expected = api.forecast(game)
    refuse(expected.refusal)
    most_memory = options.limit("solve-mb") * _MB
    if most_memory <= OVERHEAD:
        raise SolveError(Message("solver.server.off"))
    if expected.memory > most_memory or expected.seconds > options.limit("solve-seconds"):
        positions = count_text(expected.positions)
        raise SolveError(Message("solver.server.too_large", positions=positions))
    # Presets are few, and nobody should be able to crowd them out.
    promised = expected.disk + sum(api.forecast(other).disk for other in under_way)
    free = options.limit("solutions-mb") * _MB - _cached_bytes(game)
    if game.preset() is None and promised > free:
        raise SolveError(Message("solver.server.full"))


def _cached_bytes(game: Game) -> int:
    total = 0
    for file in solution_path(game).parent.glob(f"*{SUFFIX}"):
        with suppress(OSError):
            total += file.stat().st_size
    return total
