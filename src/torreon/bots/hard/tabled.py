"""Judges the standard games from compact tables that were fitted to their solutions."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources.abc import Traversable

from torreon.bots.hard.evaluator import FITTED, Evaluator, Weights
from torreon.bots.hard.factors import Factors, Vector, lead
from torreon.bots.hard.odds import Chances, duel
from torreon.bots.hard.race import Burgh
from torreon.bots.hard.siege import Army, Siege, once_set_up, one_of_each_size
from torreon.games import Move
from torreon.games.three_towers import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.moves import RAZING_RUN
from torreon.games.towers import Towers, TowersState

BURGHS_FILE = FITTED / "three-towers.factors"
# The supply of `short`, and the one whose solution stands in for any larger supply or none.
SHORT_SUPPLY, AMPLE_SUPPLY = 10, 12

_REMEMBERED = 1 << 13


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


class TabledArmies(Siege):
    """A form is an army. The formula values only the markers past the table's supply."""

    def __init__(self, game: Towers, weights: Weights, supply: int) -> None:
        super().__init__(game, weights)
        self.horizon = 0
        self._army_limit = supply
        self._factors = Factors(armies_file(supply))
        self._entry = lru_cache(_REMEMBERED)(self._look_up)

    def choices(self, state: TowersState) -> Sequence[Move]:
        if state.phase == "place":
            return one_of_each_size(state)
        return super().choices(state)

    def chances(self, state: TowersState) -> Chances:
        armies, seat = once_set_up(state)
        (moving, _), surplus = self._entry(armies[seat - 1])
        (_, waiting), rival_surplus = self._entry(armies[2 - seat])
        return duel(lead(moving, waiting) + surplus - rival_surplus, seat)

    def _look_up(self, army: Army) -> tuple[list[Vector], int]:
        within = sorted([min(markers, self._army_limit) for markers in army])
        while sum(within) > self._army_limit:
            within[-1] -= 1
            within.sort()
        surplus = self._weigh(army, 0, 2) - self._weigh(tuple(within), 0, 2)
        return self._factors.vectors(army_form(within)), surplus


def for_three_towers(game: ThreeTowers, weights: Weights) -> Evaluator | None:
    return None if game.changes() else TabledBurghs(BURGHS_FILE)


def for_towers(game: Towers, weights: Weights) -> Evaluator | None:
    supply = min(game.supply or AMPLE_SUPPLY, AMPLE_SUPPLY)
    if game.changes().keys() <= {"markers", "supply"} and supply in (SHORT_SUPPLY, AMPLE_SUPPLY):
        return TabledArmies(game, weights, supply)
    return None


def armies_file(supply: int) -> Traversable:
    return FITTED / f"towers-{supply}.factors"


def burgh_form(burgh: Burgh) -> str:
    """Plots count in any order, and secured towers are alike."""
    return ",".join(sorted(["#" if tower.secured else str(tower) for tower in burgh]))


def army_form(army: Sequence[int]) -> str:
    return ",".join(map(str, sorted(army)))
