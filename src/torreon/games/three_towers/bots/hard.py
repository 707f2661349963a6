"""How `hard` judges: the standard game by a table fitted to its solution, others by networks."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.factors import Factors, lead
from torreon.bots.hard.measured_errors import roughness_of
from torreon.bots.hard.network import Network
from torreon.bots.hard.odds import CERTAIN, Chances, duel
from torreon.engine import Move
from torreon.games.three_towers.bots.inputs import Burgh
from torreon.games.three_towers.bots.race import Race
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.rules.moves import RAZING_RUN

FITTED = files(__package__) / "fitted"
BURGHS_FILE = FITTED / "burghs.factors"

_PRESET_DOUBT, _GENERAL_DOUBT = CERTAIN // 2000, CERTAIN // 300
_CACHE_SIZE = 1 << 13


def evaluator(game: ThreeTowers) -> Evaluator:
    if not game.changes():
        return TabledBurghs(BURGHS_FILE)
    preset = game.preset()
    return Race(game, Network(network_file(preset)), _PRESET_DOUBT if preset else _GENERAL_DOUBT)


def network_file(preset: str | None) -> Traversable:
    return FITTED / f"{preset or 'general'}.network"


def roughness(state: ThreeTowersState) -> float:
    return roughness_of(state.game).measured


class TabledBurghs(Evaluator):
    """Judges by a compressed solution, in which each burgh has vectors.

    It has one for each run as the mover, and then one for each run as the waiting seat.
    """

    glance = 1
    horizon = 2

    def __init__(self, path: Traversable) -> None:
        factors = Factors(path)
        self._vectors = lru_cache(_CACHE_SIZE)(lambda burgh: factors.vectors(burgh_form(burgh)))

    def judges(self, state: ThreeTowersState) -> bool:
        return state.hand is None

    def choices(self, state: ThreeTowersState) -> Sequence[Move]:
        return state.moves()

    def chances(self, state: ThreeTowersState) -> Chances:
        mover, waiter = state.seat - 1, 2 - state.seat
        moving = self._vectors(state.burghs[mover])[state.runs[mover]]
        waiting = self._vectors(state.burghs[waiter])[RAZING_RUN + state.runs[waiter]]
        return duel(lead(moving, waiting), state.seat)


def burgh_form(burgh: Burgh) -> str:
    """Returns a burgh's key in the table. It ignores the plots' order and secured towers' dice."""
    return ",".join(sorted(["#" if tower.secured else str(tower) for tower in burgh]))
