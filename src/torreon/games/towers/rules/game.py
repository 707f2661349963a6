"""Towers with its settings chosen."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from torreon.engine.game import Game
from torreon.engine.head_start import GivenHeadStart, HeadStart
from torreon.engine.steps import Move, Place, Verb
from torreon.games.towers.rules.head_start import Muster, ladder
from torreon.games.towers.rules.odds import damage_ways, gain_ways, mean
from torreon.games.towers.rules.position import read_position
from torreon.games.towers.rules.settings import PRESETS, SETTINGS
from torreon.games.towers.rules.state import TowersState
from torreon.language import Message

# Past this many attacks to clear one starting army, a game drags.
_SLOW_SIEGE = 100
# Past this supply, a player who only reinforces holds out for a hundred rounds or more.
_LARGE_SUPPLY = 25


class Towers(Game):
    name = "towers"
    declared = SETTINGS
    presets = PRESETS
    verbs = MappingProxyType(
        {
            "add": Verb("add 1a", places=1),
            "reinforce": Verb("reinforce 2", number=True),
            "attack": Verb("attack 2b", places=1),
        }
    )

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.towers: int = self.settings["towers"]
        self.markers: int = self.settings["markers"]
        self.dice: int = self.settings["dice"]
        self.defence: int = self.settings["defence"]
        self.supply: int | None = self.settings["supply"]

        self.places = [
            [Place(seat, column) for column in range(self.towers)] for seat in self.seats
        ]
        # Every move is made once here, and found by seat index and column.
        self.adds, self.attacks = (
            [[Move(verb, (place,)) for place in row] for row in self.places]
            for verb in ("add", "attack")
        )
        self.splits = tuple(Move("reinforce", number=dice) for dice in range(self.dice + 1))
        self.spare = self.markers - self.towers
        self._ladder = ladder(self.towers, self.markers)

    @property
    def most_head_start(self) -> int:
        return len(self._ladder) - 1

    def start(self, head_start: GivenHeadStart = None) -> TowersState:
        steps = self.read_head_start(head_start)
        musters = [self._ladder[max(steps) - own] for own in steps]
        armies = tuple([(1,) * towers + (0,) * (self.towers - towers) for towers, _ in musters])
        spares = tuple([markers - towers for towers, markers in musters])
        start = TowersState.setting_up(self, armies, spares)
        return self.house.start(start) if self.house else start

    def laid_out(self, head_start: HeadStart) -> TowersState:
        start = self.start(head_start)
        seats = zip(start.armies, start.unplaced, strict=True)
        armies = tuple((first + spare, *others) for (first, *others), spare in seats)
        return type(start)(self, armies, 1, "choose")

    def _apparent_head_start(self, state: TowersState) -> HeadStart:
        steps = {muster: behind for behind, muster in enumerate(self._ladder)}
        seats = zip(state.armies, state.tally(), strict=True)
        behind = [steps.get(Muster(sum(map(bool, army)), markers), 0) for army, markers in seats]
        return tuple(max(behind) - own for own in behind)

    def parse(self, text: str) -> TowersState:
        read = partial(read_position, self)
        return self.house.parse(text, read) if self.house else read(text)

    def cautions(self) -> list[Message]:
        damage = mean(damage_ways(self.dice, self.defence))
        if damage * _SLOW_SIEGE < self.markers:
            return [Message("towers.caution.weak_attack")]
        if damage > mean(gain_ways(self.dice)):
            return []
        if self.supply is None:
            return [Message("towers.caution.endless")]
        return [Message("towers.caution.large_supply")] if self.supply > _LARGE_SUPPLY else []
