"""Says at once whether a variant can be solved here, and what that would take."""

from importlib.util import find_spec
from typing import Literal, NamedTuple

from torreon.engine import Game, as_game
from torreon.engine.parts import lacking
from torreon.language import Message
from torreon.language.numbers import count_text, duration, size_text
from torreon.solutions.machine import OVERHEAD, cores, memory_fault

_SECONDS_TO_COMPILE = 3
# Memory, not arithmetic, sets the pace with more cores than this.
_USEFUL_CORES = 8
_QUICK_CORE_SECONDS = 4


class Forecast(NamedTuple):
    """Memory and disk are in bytes. All are zero for a variant that has no finite table."""

    positions: int = 0
    memory: int = 0
    disk: int = 0
    seconds: float = 0
    refusal: Message | None = None

    def in_words(self) -> Message:
        return Message(
            "solver.forecast",
            positions=count_text(self.positions),
            time=duration(self.seconds),
            memory=size_text(self.memory),
            disk=size_text(self.disk),
        )


class Obstacle(NamedTuple):
    """Why a variant cannot be solved here, as a cause to decide by and a message to show."""

    cause: Literal["no_solver", "players", "no_finite_table", "memory", "missing_extra"]
    message: Message


def forecast(game: Game | str, **settings: object) -> Forecast:
    """Estimates what solving a variant would take on this machine, or says why it is refused."""
    game = as_game(game, **settings)
    layout, found = game.parts.layout, obstacle(game)
    refusal = found.message if found else None
    if layout is None or (found and found.cause in ("players", "no_finite_table")):
        return Forecast(refusal=refusal)
    size = layout.size(game)
    seconds = _SECONDS_TO_COMPILE + size.seconds / min(cores(), _USEFUL_CORES)
    return Forecast(size.positions, OVERHEAD + size.memory, size.disk, seconds, refusal)


def obstacle(game: Game) -> Obstacle | None:
    layout = game.parts.layout
    if layout is None:
        return Obstacle("no_solver", lacking(game, Message("part.no_solver")))
    if game.players != 2:
        return Obstacle("players", Message("solver.refusal.players", players=game.players))
    if message := layout.obstacle(game):
        return Obstacle("no_finite_table", message)
    size = layout.size(game)
    if message := memory_fault(size.positions, size.memory):
        return Obstacle("memory", message)
    if find_spec("numba") is None:
        return Obstacle("missing_extra", Message("cli.error.extra", extra="lab"))
    return None


def is_quick(game: Game) -> bool:
    """Whether a variant can be solved here in a few seconds of one core."""
    layout = game.parts.layout
    if layout is None or forecast(game).refusal:
        return False
    return layout.size(game).seconds <= _QUICK_CORE_SECONDS
