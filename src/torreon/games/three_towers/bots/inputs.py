"""What the network is told about a position of The Three Towers, in parts of ONE.

Rolls are counted in waits for a six, so that variants with different dice look alike. Luck grows
as the root of a race's length, hence the roots.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from torreon.bots.hard.odds import ONE, root
from torreon.engine.steps import GREEN, RED, YELLOW
from torreon.games.three_towers.bots.solitaire import Solitaire
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.tower import Tower

Burgh: TypeAlias = tuple[Tower, ...]
Numbers: TypeAlias = tuple[int, ...]

# The towers furthest from finished are told one by one, and the rest of those needed as one.
TOLD_APART = 3
TOWER_INPUTS = 17

_CACHE_SIZE = 1 << 13


class Outlook(NamedTuple):
    """The rolls that a burgh needs: now, and after the worst that sixes can do to it."""

    rolls: int
    blasted: int
    razed: int
    unsecured: int
    dice_needed: int


class Inputs:
    def __init__(self, game: ThreeTowers) -> None:
        self.solitaire = Solitaire(game)
        self.settings = _settings(game)
        self._game = game
        self._rolls = lru_cache(_CACHE_SIZE)(self._count_rolls)
        self._tower = lru_cache(_CACHE_SIZE)(lambda tower: self.stage(tower) + self._under(tower))
        self._burgh = lru_cache(_CACHE_SIZE)(self._look_over)

    def seat(self, burgh: Burgh, wait: int, run: int) -> Numbers:
        """Returns one seat's inputs. `wait` counts the turns until its own."""
        outlook, towers = self._burgh(burgh)
        game = self._game
        return standing(outlook, wait, run, game.players, game.sides) + self.settings + towers

    def stage(self, tower: Tower) -> Numbers:
        """Returns the inputs that follow from a tower's height and top value alone."""
        game, level = self._game, len(tower.dice)
        room = 0 if tower.finished else len(self.solitaire.fitting(level, tower.top))
        return (
            self._alone(tower),
            root(self._alone(tower)),
            ONE,
            ONE * (game.height - level) // game.height,
            ONE * tower.finished,
            ONE * tower.secured,
            ONE * (level == game.height - 1),
            ONE * room // game.sides,
            ONE // room if room > 0 else 0,
            ONE * (room == 0 and not tower.finished),
            ONE * tower.top // game.sides if _is_open(tower) else 0,
        )

    def _under(self, tower: Tower) -> Numbers:
        """Returns the inputs for what a blast or a swap could make of a tower."""
        if not _is_open(tower):
            return (0,) * 6
        below, colour = tower.lowered, tower.dice[-1].colour
        return (
            self._alone(below),
            self._alone(below.lowered),
            ONE * max(below.top, 0) // self._game.sides,
            ONE * (tower.top - 1 > max(below.top, 0)),
            ONE * (colour == YELLOW),
            ONE * (colour == RED),
        )

    def _alone(self, tower: Tower) -> int:
        return self.solitaire.rolls_alone(tower) // self._game.sides

    def _look_over(self, burgh: Burgh) -> tuple[Outlook, Numbers]:
        game = self._game
        burgh = tuple(sorted(burgh, key=self._tower))
        needed, spare = burgh[: game.towers], burgh[game.towers :]
        blasts = [_with(burgh, at, it.lowered) for at, it in enumerate(needed) if _is_open(it)]
        razes = [_with(burgh, at, game.empty_plot) for at in range(game.towers)]
        outlook = Outlook(
            rolls=self._rolls(burgh),
            blasted=max(map(self._rolls, [burgh, *blasts])),
            razed=max(map(self._rolls, razes)),
            unsecured=sum([not tower.secured for tower in needed]),
            dice_needed=sum([game.height - len(tower.dice) for tower in needed]),
        )
        nothing = (0,) * TOWER_INPUTS
        furthest_first = [*map(self._tower, reversed(needed)), *[nothing] * TOLD_APART]
        rest = tuple(map(sum, zip(*furthest_first[TOLD_APART:], strict=True)))
        best_spare = self._tower(spare[0]) if spare else nothing
        return outlook, sum(furthest_first[:TOLD_APART], ()) + rest + best_spare

    def _count_rolls(self, burgh: Burgh) -> int:
        """Estimates the rolls to finish a burgh's best plots, as many as it needs towers."""
        if len(burgh) > self._game.towers:
            burgh = tuple(sorted(burgh, key=self._alone)[: self._game.towers])
        return self.solitaire.rolls(burgh)


def standing(outlook: Outlook, wait: int, run: int, players: int, sides: int) -> Numbers:
    rolls, blasted, razed, unsecured, dice_needed = outlook
    delay = wait * ONE // players
    length = root((rolls + delay) // sides)
    complete = dice_needed == 0
    beyond_blasts = complete and blasted == 0
    return (
        length,
        root(length),
        root((blasted + delay) // sides) - length,
        root((razed + delay) // sides) - length,
        root(unsecured * ONE),
        root(dice_needed * ONE),
        dice_needed * ONE // 6,
        ONE * complete,
        ONE * beyond_blasts,
        ONE * complete * wait // 2,
        ONE * (wait == 0),
        ONE * (wait == players - 1),
        delay * 6 // sides,
        ONE * (run == 1) * 3 // sides,
        ONE * (run == 2) * 6 // sides,
        ONE * (run == 2),
    )


def shared(yellow: int, green: int, red: int, last_chance: bool) -> Numbers:
    """Returns the inputs that all seats share: the quarry, by colour."""
    stone = yellow + green + red
    borrowing = green + red == 0
    return (
        ONE,
        ONE * last_chance,
        ONE * borrowing,
        ONE * (stone == 1),
        ONE * (stone == 2),
        ONE * (green + red == 1),
        ONE * 3 // (3 + stone),
        ONE * min(stone, 24) // 8,
        0 if borrowing else 2 * ONE * yellow // stone,
        0 if borrowing else 2 * ONE * red // stone,
    )


def by_colour(quarry: Mapping[str, int]) -> tuple[int, int, int]:
    return quarry.get(YELLOW, 0), quarry[GREEN], quarry.get(RED, 0)


def _settings(game: ThreeTowers) -> Numbers:
    enough = game.players * game.towers * game.height
    return (
        ONE,
        ONE * (game.players == 2),
        ONE * game.players // 3,
        ONE * 6 // game.sides,
        root(ONE * game.sides // 6),
        ONE * game.height // 3,
        ONE // (game.sides - game.height + 1),
        ONE * game.towers // 3,
        ONE // game.towers,
        ONE * min(game.plots - game.towers, 3) // 2,
        ONE * min(game.stone, 2 * enough) // enough,
        ONE * max(min(game.stone - enough, 4), -4) // 4,
        ONE * game.zombie,
        ONE * game.dead_ends,
        ONE * (game.swap == "both-own"),
        ONE * (game.swap == "any"),
    )


def _is_open(tower: Tower) -> bool:
    return bool(tower.dice) and not tower.secured


def _with(burgh: Burgh, column: int, tower: Tower) -> Burgh:
    return (*burgh[:column], tower, *burgh[column + 1 :])
