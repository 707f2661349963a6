"""Which solves a visitor may start. The operator can add any other by `torreon solve`."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress

from torreon import api
from torreon.errors import SettingsError, SolveError
from torreon.games import Game
from torreon.language import Message, quoted
from torreon.solutions.amounts import count_text
from torreon.solutions.file import SUFFIX
from torreon.solutions.machine import refuse

QUOTA_VARIABLE = "TORREON_SOLUTIONS_MB"
DEFAULT_QUOTA = "2000"
MOST_MEMORY = 1_000_000_000
MOST_EXPECTED_SECONDS = 120


def read_quota() -> int:
    """The bytes that the cache may grow to."""
    given = os.environ.get(QUOTA_VARIABLE) or DEFAULT_QUOTA
    if not re.fullmatch(r"[0-9]{1,9}", given):
        raise SettingsError(Message("solver.server.quota", name=QUOTA_VARIABLE, text=quoted(given)))
    return int(given) * 1_000_000


def check_allowed(game: Game, quota: int, under_way: Iterable[Game]) -> None:
    expected = api.forecast(game)
    refuse(expected.refusal)
    if not quota:
        raise SolveError(Message("solver.server.off"))
    if expected.memory > MOST_MEMORY or expected.seconds > MOST_EXPECTED_SECONDS:
        positions = count_text(expected.positions)
        raise SolveError(Message("solver.server.too_large", positions=positions))
    # Presets are few, and nobody should be able to crowd them out.
    promised = expected.disk + sum(api.forecast(other).disk for other in under_way)
    if game.preset() is None and _cached_bytes(game) + promised > quota:
        raise SolveError(Message("solver.server.full"))


def _cached_bytes(game: Game) -> int:
    total = 0
    for file in api.solution_path(game).parent.glob(f"*{SUFFIX}"):
        with suppress(OSError):
            total += file.stat().st_size
    return total
