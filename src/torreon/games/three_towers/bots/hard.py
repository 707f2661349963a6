"""How `hard` judges: two presets by tables fitted to their solutions, the rest by networks."""

from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.factors import Factors
from torreon.bots.hard.measured_errors import roughness_of
from torreon.bots.hard.network import Network
from torreon.bots.hard.odds import CERTAIN, Chances, duel
from torreon.games.three_towers.bots.inputs import Burgh
from torreon.games.three_towers.bots.race import Race
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState

FITTED = files(__package__) / "fitted"
TABLED_PRESETS = ("standard", "no-dead-ends")

_PRESET_DOUBT, _GENERAL_DOUBT = CERTAIN // 2000, CERTAIN // 300
# The table is fitted to ordinary play. It is this much rougher, by the seats with a blocked tower.
_ROUGHER_WHEN_BLOCKED = (1, 2, 6)
_CACHE_SIZE = 1 << 13


def evaluator(game: ThreeTowers) -> Evaluator:
    preset = game.preset()
    if preset in TABLED_PRESETS:
        return TabledBurghs(table_file(preset))
    return Race(game, Network(network_file(preset)), _PRESET_DOUBT if preset else _GENERAL_DOUBT)


def table_file(preset: str) -> Traversable:
    return FITTED / f"{preset}.factors"


def network_file(preset: str | None) -> Traversable:
    return FITTED / f"{preset or 'general'}.network"


def roughness(state: ThreeTowersState) -> float:
    measured = roughness_of(state.game).measured
    if state.game.preset() != "standard":
        return measured
    blocked = sum(any(tower.blocked for tower in burgh) for burgh in state.burghs)
    return measured * _ROUGHER_WHEN_BLOCKED[blocked]


class TabledBurghs(Evaluator):
    """Judges by a compressed solution, in which a burgh has vectors for each run of sixes."""

    glance = 1
    horizon = 2

    def __init__(self, path: Traversable) -> None:
        self._factors = factors = Factors(path)
        self._vectors = lru_cache(_CACHE_SIZE)(lambda burgh: factors.vectors(burgh_form(burgh)))

    def judges(self, state: ThreeTowersState) -> bool:
        return state.hand is None

    def chances(self, state: ThreeTowersState) -> Chances:
        mover, waiter = state.seat - 1, 2 - state.seat
        moving = self._vectors(state.burghs[mover]).moving[state.runs[mover]]
        waiting = self._vectors(state.burghs[waiter]).waiting[state.runs[waiter]]
        return duel(self._factors.lead(moving, waiting), state.seat)


def burgh_form(burgh: Burgh) -> str:
    """Returns a burgh's key in the table. It ignores the plots' order and secured towers' dice."""
    return ",".join(sorted(["#" if tower.secured else str(tower) for tower in burgh]))
