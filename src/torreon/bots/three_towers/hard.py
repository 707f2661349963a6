"""How `hard` judges: the standard game by a table fitted to its solution, others by a formula."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from torreon.bots.hard.evaluator import Evaluator, fitted_weights
from torreon.bots.hard.factors import Factors, lead
from torreon.bots.hard.odds import Chances, duel
from torreon.bots.hard.roughness import roughness_of
from torreon.bots.three_towers.race import Burgh, Race
from torreon.games import Move
from torreon.games.three_towers import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.moves import RAZING_RUN

FITTED = files("torreon") / "bots" / "three_towers" / "fitted"
WEIGHTS_FILE = FITTED / "weights.json"
BURGHS_FILE = FITTED / "burghs.factors"

_REMEMBERED = 1 << 13


def evaluator(game: ThreeTowers) -> Evaluator:
    return Race(game, fitted_weights(WEIGHTS_FILE)) if game.changes() else TabledBurghs(BURGHS_FILE)


def roughness(state: ThreeTowersState) -> float:
    return roughness_of(state.game).measured


class TabledBurghs(Evaluator):
    """A form is a burgh. Its vectors are for each run as the mover, and then as the waiter."""

    glance = 1
    horizon = 2

    def __init__(self, path: Traversable) -> None:
        factors = Factors(path)
        self._vectors = lru_cache(_REMEMBERED)(lambda burgh: factors.vectors(burgh_form(burgh)))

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
    """Plots count in any order, and secured towers are alike."""
    return ",".join(sorted(["#" if tower.secured else str(tower) for tower in burgh]))
