"""How `hard` judges: `short` and the game for three by tables, and the rest by networks."""

from collections.abc import Sequence
from importlib.resources import files

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.factors import Factors
from torreon.bots.hard.measured_errors import roughness_of
from torreon.bots.hard.network import Network
from torreon.bots.hard.odds import Chances, duel
from torreon.engine import Move
from torreon.games.towers.bots.crowd import FULLEST, TabledCrowd, is_tabled
from torreon.games.towers.bots.siege import Armies, Siege, once_set_up, one_of_each_size
from torreon.games.towers.rules import Towers, TowersState

FITTED = files(__package__) / "fitted"
STANDARD_FILE, GENERAL_FILE = FITTED / "standard.network", FITTED / "general.network"
CROWD_FILE = FITTED / "three-players.table"
SHORT_FILE = FITTED / "armies-10.factors"


def evaluator(game: Towers) -> Evaluator:
    network = Network(GENERAL_FILE if game.changes() else STANDARD_FILE)
    if _is_like(game, "three-players"):
        return TabledCrowd(game, network, CROWD_FILE)
    if _is_like(game, "short"):
        return TabledArmies(game, network)
    return Siege(game, network)


def roughness(state: TowersState) -> float:
    """Returns the likely error. A preset's figure holds only for the armies that were measured."""
    game, (armies, _) = state.game, once_set_up(state)
    known = roughness_of(game)
    if _is_like(game, "three-players") and not all(map(is_tabled, armies)):
        return known.predicted
    return known.measured if max(map(sum, armies)) <= FULLEST else max(known)


def _is_like(game: Towers, preset: str) -> bool:
    """Whether the game is a preset but for `markers`, on which a table does not depend."""
    changes = {name: value for name, value in game.changes().items() if name != "markers"}
    return changes == game.presets[preset]


class TabledArmies(Siege):
    """Judges by a compressed solution, in which each army has two vectors."""

    doubt = 0

    def __init__(self, game: Towers, network: Network) -> None:
        super().__init__(game, network)
        self._factors = Factors(SHORT_FILE)

    def choices(self, state: TowersState) -> Sequence[Move]:
        if state.phase == "place":
            return one_of_each_size(state)
        return super().choices(state)

    def _judge(self, armies: Armies, mover: int) -> Chances:
        [moving] = self._factors.vectors(army_form(armies[mover - 1])).moving
        [waiting] = self._factors.vectors(army_form(armies[2 - mover])).waiting
        return duel(self._factors.lead(moving, waiting), mover)


def army_form(army: Sequence[int]) -> str:
    return ",".join(map(str, sorted(army)))
