"""Judges any variant of Towers by the attacks that each army can stand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from torreon.bots.hard.evaluator import Formula, Weights, weigh
from torreon.bots.hard.odds import ONE, Chances, root, share_out
from torreon.bots.towers.simple import ATTACK, attacks_to_clear
from torreon.games import Move
from torreon.games.towers import Towers, TowersState
from torreon.games.towers.odds import damage_ways, mean

Army: TypeAlias = tuple[int, ...]

_REMEMBERED = 1 << 14


class Traits(NamedTuple):
    """What counts for a seat. Luck grows as the root of a siege's length, so lengths are roots."""

    length: int
    nearness: int
    tempo: int
    towers: int
    # Markers that join a large tower are worth more than those that join a lone one.
    fullest: int


class Siege(Formula):
    def __init__(self, game: Towers, weights: Weights) -> None:
        self.horizon = 1
        self._game = game
        self._weights = weights
        # Left to itself the search would reinforce for ever. It may go about twice as far as
        # `medium`, and always a little further, unless attacks are too weak to allow any.
        damage = mean(damage_ways(game.dice, game.defence))
        limit = int(damage * damage * 2 / (3 * game.dice)) + int(damage)
        self._army_limit = limit + max(limit, game.dice + 1) if limit else 0
        self._rebuilding = limit >= game.dice
        ways = damage_ways(game.dice, game.defence)
        square = mean({damage * damage: count for damage, count in ways.items()})
        # How much an attack's damage varies: its variance over its mean squared.
        self._spread = int((square / mean(ways) ** 2 - 1) * ONE)
        self._strength = lru_cache(_REMEMBERED)(self._weigh)

    def judges(self, state: TowersState) -> bool:
        return state.phase in ("choose", "setup")

    def choices(self, state: TowersState) -> Sequence[Move]:
        moves = state.moves()
        if state.phase == "choose":
            most = self._army_limit - sum(state.armies[state.seat - 1])
            if state.room is not None:
                most = min(most, state.room)
            return moves[: max(most, 0) + 1]
        if state.phase == "aim":
            return one_of_each_size(state)
        return [_add_to_fullest(state)]

    def replies(self, state: TowersState) -> Sequence[Move]:
        if state.phase == "choose":
            return self.choices(state)
        if state.left:
            return [_add_to_fullest(state)]
        targets = one_of_each_size(state)
        weakest = min(
            [move.places[0].seat for move in targets],
            key=lambda seat: self._attacks(state.armies[seat - 1]),
        )
        by_size = sorted(
            [move for move in targets if move.places[0].seat == weakest],
            key=lambda move: state.markers(move.places[0]),
        )
        return by_size if len(by_size) <= 2 else [by_size[0], by_size[-1]]

    def chances(self, state: TowersState) -> Chances:
        return share_out(
            [standing and self._strength(*standing) for standing in self._standings(state)]
        )

    def contest(self, seats: int) -> str:
        if not self._rebuilding:
            return "duel" if seats == 2 else "crowd"
        # When to rebuild turns on the dice, so a duel has weights for each pairing of them.
        game = self._game
        return f"duel {game.dice} v {game.defence}" if seats == 2 else "rebuilding crowd"

    def traits(self, state: TowersState) -> Sequence[Traits | None]:
        return [standing and self._traits(*standing) for standing in self._standings(state)]

    def _standings(self, state: TowersState) -> list[tuple[Army, int, int] | None]:
        """For each seat in play: its army, the turns until its own, and the seats in play."""
        armies, mover = once_set_up(state)
        in_play = [index for index, army in enumerate(armies) if any(army)]
        standings: list[tuple[Army, int, int] | None] = [None] * len(armies)
        first = in_play.index(mover - 1)
        for turn, index in enumerate(in_play):
            standings[index] = (armies[index], (turn - first) % len(in_play), len(in_play))
        return standings

    def _attacks(self, army: Army) -> int:
        return attacks_to_clear(self._game, army) * ONE // ATTACK

    def _weigh(self, army: Army, wait: int, seats: int) -> int:
        return weigh(self._traits(army, wait, seats), self._weights[self.contest(seats)])

    def _traits(self, army: Army, wait: int, seats: int) -> Traits:
        delay = wait * ONE // seats
        length = root((self._attacks(army) - delay) * ONE // self._spread)
        return Traits(
            length=length,
            nearness=root(length),
            tempo=(ONE - delay) * ONE // (ONE + self._spread),
            towers=root((len(army) - army.count(0)) * ONE),
            fullest=root(min(max(army), self._army_limit) * ONE // max(self._army_limit, 1)),
        )


def once_set_up(state: TowersState) -> tuple[tuple[Army, ...], int]:
    """The armies and the seat to move, with any markers of the setup in the fullest towers."""
    if state.phase != "setup":
        return state.armies, state.seat
    smaller_towers = [sorted(army)[:-1] for army in state.armies]
    armies = zip(state.tally(), smaller_towers, strict=True)
    return tuple([(markers - sum(towers), *towers) for markers, towers in armies]), 1


def _add_to_fullest(state: TowersState) -> Move:
    """A tower of one marker soaks up a whole attack, so the rest belong together."""
    return max(state.moves(), key=lambda move: state.markers(move.places[0]))


def one_of_each_size(state: TowersState) -> list[Move]:
    """The moves on towers, but only on the first of a seat's equal ones.

    Rivals come in the order of their turns, so that ties do not all fall on the lowest seat.
    """
    targets: dict[tuple[int, int], Move] = {}
    for move in state.moves():
        targets.setdefault((move.places[0].seat, state.markers(move.places[0])), move)
    players = state.game.players
    return sorted(targets.values(), key=lambda move: (move.places[0].seat - state.seat) % players)
