"""The Three Towers with its settings chosen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial

from torreon.engine.game import Game
from torreon.engine.head_start import GivenHeadStart, HeadStart, as_text
from torreon.engine.steps import COLOUR_BONUS, GREEN, RED, YELLOW, Die, Roll
from torreon.errors import SettingsError
from torreon.games.three_towers.rules.head_start import Foundations, built, foundations, ladder
from torreon.games.three_towers.rules.moves import VERBS, MoveBook
from torreon.games.three_towers.rules.position import read_position
from torreon.games.three_towers.rules.settings import PRESETS, SETTINGS
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.rules.tower import Burghs, Masonry, Tower
from torreon.language import Message


class ThreeTowers(Game):
    name = "three-towers"
    declared = SETTINGS
    presets = PRESETS
    verbs = VERBS

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.sides: int = self.settings["sides"]
        self.height: int = self.settings["height"]
        self.zombie: bool = self.settings["zombie"]
        self.towers: int = self.settings["towers"]
        self.plots: int = self.settings["plots"]
        self.stone: int = self.settings["stone"]
        self.swap: str = self.settings["swap"]
        self.dead_ends: bool = self.settings["dead_ends"]

        self.bag = _bag(self.stone) if self.zombie else {GREEN: self.stone}
        self.masonry = Masonry(
            sides=self.sides,
            height=self.height,
            lowest=0 if self.zombie else 1,
            highest=self.sides + 1 if self.zombie else self.sides,
            dead_ends=self.dead_ends,
        )
        if self.house and self.house.changes("fits"):
            self.masonry = replace(self.masonry, fits=self.house.methods["fits"])
        self.empty_plot = Tower(self.masonry)
        self.book = MoveBook(self.players, self.plots)
        self.rolls = {
            colour: tuple(Roll((Die(face + bonus, colour),)) for face in range(1, self.sides + 1))
            for colour, bonus in COLOUR_BONUS.items()
        }

    @cached_property
    def _ladder(self) -> list[Foundations]:
        return ladder(self)

    @property
    def most_head_start(self) -> int:
        return len(self._ladder) - 1

    def start(self, head_start: GivenHeadStart = None) -> ThreeTowersState:
        burghs = ((self.empty_plot,) * self.plots,) * self.players
        if head_start is not None:
            burghs = self._built(self.read_head_start(head_start))
        start = ThreeTowersState.of(self, burghs, seat=1, runs=(0,) * self.players, hand=None)
        return self.house.start(start) if self.house else start

    def _built(self, head_start: HeadStart) -> Burghs:
        burghs = built(self, [self._ladder[steps] for steps in head_start])
        if burghs is None:
            steps = as_text(head_start)
            raise SettingsError(Message("head_start.error.stone", steps=steps, stone=self.stone))
        return burghs

    def _apparent_head_start(self, state: ThreeTowersState) -> HeadStart:
        steps = {tuple(filter(None, step)): number for number, step in enumerate(self._ladder)}
        return tuple(steps.get(foundations(burgh), 0) for burgh in state.burghs)

    def parse(self, text: str) -> ThreeTowersState:
        read = partial(read_position, self)
        return self.house.parse(text, read) if self.house else read(text)

    @property
    def has_scarce_stone(self) -> bool:
        """Whether sensible players, who use one spare plot, can use up the stone too early."""
        plots_used = min(self.plots, self.towers + 1)
        spread_thin = self.players * (plots_used * (self.height - 1) + self.towers - 1)
        return self.stone < 0.9 * spread_thin

    def cautions(self) -> list[Message]:
        scarce = Message("three-towers.caution.scarce_stone", stone=self.stone)
        return [scarce] if self.has_scarce_stone else []


def _bag(stone: int) -> dict[str, int]:
    yellow, red = round(stone * 4 / 13), round(stone * 3 / 13)
    return {YELLOW: yellow, GREEN: stone - yellow - red, RED: red}
