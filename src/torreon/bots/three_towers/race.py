"""Judges any variant of The Three Towers as a race, in which sixes set the runners back."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from torreon.bots.hard.evaluator import Formula, Weights, weigh
from torreon.bots.hard.odds import CERTAIN, ONE, Chances, root, share_out
from torreon.bots.three_towers.solitaire import Solitaire
from torreon.games import Move
from torreon.games.three_towers import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.moves import RAZING_RUN
from torreon.games.three_towers.tower import Tower

Burgh: TypeAlias = tuple[Tower, ...]

_REMEMBERED = 1 << 14
# A full table allows a thousand swaps, so only the most promising are judged.
_MOST_SWAPS = 20
# With more towers than this on the table, looking at the next roll takes too long.
_MOST_TOWERS_TO_LOOK_AHEAD = 18


class Traits(NamedTuple):
    """What counts against a seat. Luck grows as the root of a race's length, hence the roots."""

    length: int
    nearness: int
    wait: int
    blast: int
    second_blast: int
    raze: int
    unsecured: int
    dice_needed: int


class Outlook(NamedTuple):
    """The rolls that a burgh needs: now, and after the worst that sixes can do to it."""

    rolls: int
    blasted: int
    blasted_twice: int
    razed: int
    unsecured: int
    dice_needed: int


# A burgh, the turns until its own, and the longest run of a rival.
Standing: TypeAlias = tuple[Burgh, int, int]


class Race(Formula):
    def __init__(self, game: ThreeTowers, weights: Weights) -> None:
        if game.players * game.plots <= _MOST_TOWERS_TO_LOOK_AHEAD:
            self.glance, self.horizon = 1, 2
        self._game = game
        self._weights = weights[self.contest(game.players)]
        self._solitaire = Solitaire(game)
        self._rolls = lru_cache(_REMEMBERED)(self._count_rolls)
        self._outlook = lru_cache(_REMEMBERED)(self._look_over)
        self._strength = lru_cache(_REMEMBERED)(self._weigh)

    def judges(self, state: ThreeTowersState) -> bool:
        return state.hand is None

    def choices(self, state: ThreeTowersState) -> Sequence[Move]:
        moves = state.moves()
        swaps = [move for move in moves if move.verb == "swap"]
        if len(swaps) <= _MOST_SWAPS:
            return moves
        dropped = set(sorted(swaps, key=lambda swap: self._swap_cost(state, swap))[_MOST_SWAPS:])
        return [move for move in moves if move not in dropped]

    def _swap_cost(self, state: ThreeTowersState, swap: Move) -> int:
        """The rolls that a swap adds to the mover's towers, less its share of the rivals'."""
        cost, rolls = 0, self._solitaire.rolls_alone
        for place, other in (swap.places, swap.places[::-1]):
            tower = state.tower(place)
            added = rolls(tower.topped(state.tower(other).dice[-1])) - rolls(tower)
            cost += added * (self._game.players - 1) if place.seat == state.seat else -added
        return cost

    def chances(self, state: ThreeTowersState) -> Chances:
        if state.complete:
            return self._last_chances(state)
        return self._race(state, state.burghs)

    def contest(self, seats: int) -> str:
        return "duel" if seats == 2 else "crowd"

    def traits(self, state: ThreeTowersState) -> Sequence[Traits | None]:
        if state.complete:
            return [None] * self._game.players
        return [self._traits(standing) for standing in self._standings(state, state.burghs)]

    def _race(self, state: ThreeTowersState, burghs: Sequence[Burgh]) -> Chances:
        return share_out([self._strength(standing) for standing in self._standings(state, burghs)])

    def _last_chances(self, state: ThreeTowersState) -> Chances:
        """Each complete seat in turn wins unless a rival stops it. Then the race goes on."""
        players, sides = self._game.players, self._game.sides
        burghs, wins = list(state.burghs), [0] * players
        undecided, stoppers = CERTAIN, []
        for turn in range(players):
            index = (state.seat - 1 + turn) % players
            if index + 1 not in state.complete:
                stoppers.append(index)
                continue
            blasted = self._worst(self._blasts(burghs[index]))
            can_blast = self._rolls(blasted) > 0
            wins[index] = undecided
            for stopper in stoppers:
                sixes = 1 if can_blast else RAZING_RUN - state.runs[stopper]
                wins[index] -= wins[index] // sides**sixes
            undecided -= wins[index]
            burghs[index] = blasted if can_blast else self._worst(self._razes(burghs[index]))
            # A six stops one seat only.
            stoppers = stoppers[1:]
        race = self._race(state, burghs)
        return tuple([won + undecided * on // CERTAIN for won, on in zip(wins, race, strict=True)])

    def _standings(self, state: ThreeTowersState, burghs: Sequence[Burgh]) -> list[Standing]:
        runs, mover = state.runs, state.seat - 1
        return [
            (burgh, (index - mover) % len(burghs), max(runs[:index] + runs[index + 1 :]))
            for index, burgh in enumerate(burghs)
        ]

    def _weigh(self, standing: Standing) -> int:
        return -weigh(self._traits(standing), self._weights)

    def _traits(self, standing: Standing) -> Traits:
        burgh, wait, threat = standing
        game, outlook = self._game, self._outlook(burgh)

        def length_of(rolls: int) -> int:
            return root((rolls + wait * ONE // game.players) // game.sides)

        length, blasted = length_of(outlook.rolls), length_of(outlook.blasted)
        return Traits(
            length=length,
            nearness=root(length),
            wait=wait * ONE // (game.players * game.sides),
            blast=blasted - length,
            second_blast=length_of(outlook.blasted_twice) - blasted,
            raze=(length_of(outlook.razed) - blasted) // game.sides ** (RAZING_RUN - threat),
            unsecured=root(outlook.unsecured * ONE),
            dice_needed=root(outlook.dice_needed * ONE),
        )

    def _look_over(self, burgh: Burgh) -> Outlook:
        blasted = self._worst(self._blasts(burgh))
        counted = self._best_plots(burgh)
        return Outlook(
            rolls=self._rolls(burgh),
            blasted=self._rolls(blasted),
            blasted_twice=self._rolls(self._worst(self._blasts(blasted))),
            razed=self._rolls(self._worst(self._razes(burgh))),
            unsecured=sum([not tower.secured for tower in counted]),
            dice_needed=sum([self._game.height - len(tower.dice) for tower in counted]),
        )

    def _count_rolls(self, burgh: Burgh) -> int:
        return self._solitaire.rolls(self._best_plots(burgh))

    def _best_plots(self, burgh: Burgh) -> Burgh:
        """As many plots as the burgh needs towers."""
        if len(burgh) == self._game.towers:
            return burgh
        nearest_first = sorted(burgh, key=self._solitaire.rolls_alone)
        return tuple(nearest_first[: self._game.towers])

    def _worst(self, burghs: list[Burgh]) -> Burgh:
        return max(burghs, key=self._rolls)

    def _blasts(self, burgh: Burgh) -> list[Burgh]:
        """What a rival's six can make of a burgh, leaving it alone included."""
        return [burgh] + [
            _with(burgh, column, tower.lowered)
            for column, tower in enumerate(burgh)
            if tower.dice and not tower.secured
        ]

    def _razes(self, burgh: Burgh) -> list[Burgh]:
        return [_with(burgh, column, self._game.empty_plot) for column in range(len(burgh))]


def _with(burgh: Burgh, column: int, tower: Tower) -> Burgh:
    return (*burgh[:column], tower, *burgh[column + 1 :])
