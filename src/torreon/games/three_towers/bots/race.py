"""Judges any variant of The Three Towers with a network."""

import copy
from collections.abc import Mapping, Sequence
from functools import lru_cache

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.network import Network, Seat
from torreon.bots.hard.odds import Chances, share_out
from torreon.engine import Move
from torreon.games.three_towers.bots.inputs import Burgh, Inputs, Numbers, by_colour, shared
from torreon.games.three_towers.bots.simple import burgh_worths, score
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState

_CACHE_SIZE = 1 << 13
# A full table allows a thousand swaps, so only the most promising are judged.
_MOST_SWAPS = 20
# With more towers than this on the table, looking at the next roll takes too long.
_MOST_TOWERS_TO_LOOK_AHEAD = 18
# Stone is scarce when the quarry could not build more than this many towers for each seat.
_SCARCE_TOWERS = 2


class Race(Evaluator):
    def __init__(self, game: ThreeTowers, network: Network, doubt: int) -> None:
        if game.players * game.plots <= _MOST_TOWERS_TO_LOOK_AHEAD:
            self.glance = self.horizon = 1
        self._doubt = doubt
        self._game = game
        self._spares_stone = False
        self._network = network
        self._inputs = Inputs(game)
        self._seat = lru_cache(_CACHE_SIZE)(self._judge_seat)
        self._judged = lru_cache(_CACHE_SIZE)(self._judge)
        self._shared = lru_cache(_CACHE_SIZE)(lambda *facts: network.shared(shared(*facts)))
        self._finisher = self
        if game.plots > game.towers:
            self._finisher = copy.copy(self)  # The copy shares the caches.
            self._finisher._spares_stone = True

    def finisher(self) -> Evaluator:
        return self._finisher

    def judges(self, state: ThreeTowersState) -> bool:
        return state.hand is None

    def choices(self, state: ThreeTowersState) -> Sequence[Move]:
        moves = unblocking(state) or state.moves()
        if self._spares_stone:
            moves = [move for move in moves if not _leads_in_hoarding(state, move)]
        swaps = [move for move in moves if move.verb == "swap"]
        if len(swaps) <= _MOST_SWAPS:
            return moves
        dropped = set(sorted(swaps, key=lambda swap: self._swap_cost(state, swap))[_MOST_SWAPS:])
        return [move for move in moves if move not in dropped]

    def habits(self, state: ThreeTowersState) -> Mapping[Move, int]:
        scores = {move: score(state, move) for move in self.choices(state)}
        highest = max(scores.values())
        return {move: self._doubt for move, scored in scores.items() if scored == highest}

    def chances(self, state: ThreeTowersState) -> Chances:
        quarry = by_colour(state.quarry)
        return self._judged(state.burghs, state.seat, state.runs, (*quarry, bool(state.complete)))

    def _judge(
        self, burghs: tuple[Burgh, ...], mover: int, runs: Numbers, common: Numbers
    ) -> Chances:
        seats = [
            self._seat(burgh, (index + 1 - mover) % len(burghs), runs[index])
            for index, burgh in enumerate(burghs)
        ]
        return share_out(self._network.strengths(seats, self._shared(*common)))

    def _judge_seat(self, burgh: Burgh, wait: int, run: int) -> Seat:
        return self._network.seat(self._inputs.seat(burgh, wait, run), self._game.players - 1)

    def _swap_cost(self, state: ThreeTowersState, swap: Move) -> int:
        """Returns the rolls that a swap costs the mover, less a share of what it costs rivals."""
        cost, rolls = 0, self._inputs.solitaire.rolls_alone
        for place, other in (swap.places, swap.places[::-1]):
            tower = state.tower(place)
            added = rolls(tower.topped(state.tower(other).dice[-1])) - rolls(tower)
            cost += added * (self._game.players - 1) if place.seat == state.seat else -added
        return cost


def unblocking(state: ThreeTowersState) -> list[Move]:
    """Lists the moves that refill an empty quarry, which each seat would leave to another."""
    if not state.borrowing or state.last_chance:
        return []
    return [move for move in state.moves() if not state.after_legal(move).borrowing]


def _leads_in_hoarding(state: ThreeTowersState, move: Move) -> bool:
    """Whether a move would make the mover the greatest hoarder of scarce stone.

    A die on a spare plot is denied to the rivals, and if all do that nobody can finish.

    Never to do it would lose to those who do, so it may hold one, or fewer than some rival.
    """
    game, mover = state.game, state.seat - 1
    is_scarce = sum(state.quarry.values()) <= _SCARCE_TOWERS * game.players * game.height
    if move.verb != "build" or not is_scarce:
        return False
    after = state.after_legal(move)
    if burgh_worths(after)[mover] > burgh_worths(state)[mover]:
        return False
    hoards = [_spare_dice(burgh, game.towers) for burgh in after.burghs]
    own = hoards.pop(mover)
    return own > 1 and own >= max(hoards)


def _spare_dice(burgh: Burgh, towers: int) -> int:
    return sum(sorted(len(tower.dice) for tower in burgh)[:-towers])
