"""How `hard` judges: the presets by tables fitted to solutions, other variants by a formula."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from torreon.bots.hard.evaluator import Evaluator, Weights, fitted_weights
from torreon.bots.hard.factors import Factors, Vector, lead
from torreon.bots.hard.odds import Chances, duel
from torreon.bots.hard.roughness import roughness_of
from torreon.bots.towers.siege import Army, Siege, once_set_up, one_of_each_size
from torreon.games import Move
from torreon.games.towers import Towers, TowersState

FITTED = files("torreon") / "bots" / "towers" / "fitted"
WEIGHTS_FILE = FITTED / "weights.json"
# The supply of `short`, and the one whose solution stands in for any larger supply or none.
SHORT_SUPPLY, AMPLE_SUPPLY = 10, 12

_REMEMBERED = 1 << 13


def evaluator(game: Towers) -> Evaluator:
    weights = fitted_weights(WEIGHTS_FILE)
    supply = min(game.supply or AMPLE_SUPPLY, AMPLE_SUPPLY)
    if game.changes().keys() <= {"markers", "supply"} and supply in (SHORT_SUPPLY, AMPLE_SUPPLY):
        return TabledArmies(game, weights, supply)
    return Siege(game, weights)


def roughness(state: TowersState) -> float:
    return roughness_of(state.game).measured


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


def armies_file(supply: int) -> Traversable:
    return FITTED / f"armies-{supply}.factors"


def army_form(army: Sequence[int]) -> str:
    return ",".join(map(str, sorted(army)))
