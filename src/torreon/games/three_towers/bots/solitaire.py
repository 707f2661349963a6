"""How many rolls a burgh of The Three Towers needs, less what its spare sixes are worth."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, isqrt
from typing import TypeAlias

from torreon.bots.hard.odds import ONE
from torreon.engine import Die
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.tower import Tower

# An unfinished tower, as far as building goes: its dice and its top value.
Stage: TypeAlias = tuple[int, int]

# Towers compete for the same values, so they are worked out together where that is this cheap.
_MOST_STEPS = 80_000
# Only a swap or a blast frees a dead end. It counts as an empty plot and a wait for these sixes.
_SIXES_TO_UNBLOCK = 2
# A six that is not built sets a rival back by about this share of the wait for a six.
_SIX_WORTH_PERCENT = 38
_CACHE_SIZE = 1 << 10


def roughly(total: int, squares: int) -> int:
    """Estimates the rolls quickly, between building the towers together and one by one."""
    return (2 * isqrt(squares) + total) // 3


class Solitaire:
    def __init__(self, game: ThreeTowers) -> None:
        self._game = game
        self._empty: Stage = (0, game.empty_plot.top)
        self._ways: Counter[int] = Counter()
        for colour, count in game.bag.items():
            for roll in game.rolls[colour]:
                self._ways[roll.dice[0].value] += count
        # It is worth at least the turn that `again` saves. A setback to one rival of many is less.
        setback = game.sides * _SIX_WORTH_PERCENT * ONE // 100
        self._six_worth = ONE + (setback - ONE) // (game.players - 1)
        self._known: dict[tuple[Stage, ...], int] = {(): 0}
        self.fitting = cache(self._fitting)
        self.rolls_alone = lru_cache(_CACHE_SIZE)(lambda tower: self._rolls_together((tower,)))

        stages = 1 + (game.height - 1) * (self.ceiling(1) - self._empty[1])
        steps = comb(stages + game.towers, game.towers) * game.towers * game.sides
        self.together = steps <= _MOST_STEPS

    def rolls(self, towers: tuple[Tower, ...]) -> int:
        """Returns the rolls expected to finish all these towers, in parts of ONE."""
        if self.together:
            return self._rolls_together(towers)
        alone = [self.rolls_alone(tower) for tower in towers]
        return roughly(sum(alone), sum([rolls * rolls for rolls in alone]))

    def stage(self, tower: Tower) -> tuple[Stage | None, int]:
        """Returns the level and top from which building goes on, and the rolls until it can."""
        if self._game.masonry.fits:
            blocked = not (tower.finished or self.fitting(len(tower.dice), tower.top))
        else:  # This does not hope for a red die's value above a six.
            blocked = tower.top > self.ceiling(len(tower.dice))
        if blocked:
            return self._empty, _SIXES_TO_UNBLOCK * self._game.sides * ONE
        return None if tower.finished else (len(tower.dice), tower.top), 0

    def _rolls_together(self, towers: tuple[Tower, ...]) -> int:
        stages, delays = zip(*map(self.stage, towers), strict=True)
        return self.finish(tuple(sorted(filter(None, stages)))) + int(sum(delays))

    def _fitting(self, level: int, top: int) -> Sequence[int]:
        """Lists the values that fit on a stage and leave a tower that can be finished."""
        game = self._game
        if not game.masonry.fits:
            return range(top + 1, self.ceiling(level + 1) + 1)
        # Of a house rule, only what the height and the top die decide is taken into account.
        values = game.masonry.fitting([Die(top)] * level)
        return [one for one in values if level + 1 == game.height or self.fitting(level + 1, one)]

    def ceiling(self, level: int) -> int:
        """Returns the highest value at a level from which the tower can still be finished."""
        game = self._game
        return game.masonry.highest if level == game.height else game.sides - game.height + level

    def finish(self, stages: tuple[Stage, ...]) -> int:
        if stages not in self._known:
            self._known[stages] = self._work_out(stages)
        return self._known[stages]

    def _work_out(self, stages: tuple[Stage, ...]) -> int:
        """Takes the values that help most, and passes those that would set the burgh back."""
        sides, six_worth = self._game.sides, self._six_worth
        sixes = sum([ways for value, ways in self._ways.items() if value >= sides])
        total = self._ways.total() * ONE - sixes * six_worth
        options = [
            (rolls + six_worth * (value >= sides), self._ways[value])
            for value, rolls in self._after_building(stages).items()
            if self._ways[value]
        ]
        taken = 0
        for rolls, ways in sorted(options):
            if taken and rolls >= total // taken:
                break
            total += rolls * ways
            taken += ways
        return total // max(taken, 1)

    def _after_building(self, stages: tuple[Stage, ...]) -> dict[int, int]:
        """Maps each value that fits to the rolls still needed once it is in its best place."""
        best: dict[int, int] = {}
        for index, (level, top) in enumerate(stages):
            others = stages[:index] + stages[index + 1 :]
            for value in self.fitting(level, top):
                if level + 1 == self._game.height:
                    rolls = self.finish(others)
                else:
                    rolls = self.finish(tuple(sorted((*others, (level + 1, value)))))
                best[value] = min(rolls, best.get(value, rolls))
        return best
