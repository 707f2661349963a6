"""Judges any variant of Towers with a network."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

from torreon.bots.generator import Generator
from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.network import Network, Seat
from torreon.bots.hard.odds import CERTAIN, Chances, share_out
from torreon.engine import Move
from torreon.games.towers.bots.army_limit import army_limit, judged_limit
from torreon.games.towers.bots.inputs import SHARED, odds_of, standing, unlearnt_length
from torreon.games.towers.bots.simple import medium, siege
from torreon.games.towers.rules import Towers, TowersState

Army: TypeAlias = tuple[int, ...]
Armies: TypeAlias = tuple[Army, ...]
Item = TypeVar("Item")

_CACHE_SIZE = 1 << 13


class Siege(Evaluator):
    # How much better another move must seem before `hard` prefers it to one of its habits.
    doubt = CERTAIN // 500

    def __init__(self, game: Towers, network: Network, limit: int | None = None) -> None:
        """Assumes that every seat reinforces until its army has `limit` markers."""
        self._network = network
        self._odds = odds_of(game, judged_limit(game) if limit is None else limit)
        own_limit = army_limit(game)
        self._finisher = self if own_limit == self._odds.limit else Siege(game, network, own_limit)
        self._shared = network.shared(SHARED)
        self._seat = lru_cache(_CACHE_SIZE)(self._judge_seat)
        self._judged = lru_cache(_CACHE_SIZE)(self._judge)

    def finisher(self) -> Evaluator:
        return self._finisher

    def judges(self, state: TowersState) -> bool:
        return state.phase in ("choose", "setup")

    def choices(self, state: TowersState) -> Sequence[Move]:
        moves = state.moves()
        if state.phase == "choose":
            return moves[: max(self._odds.limit - sum(state.armies[state.seat - 1]), 0) + 1]
        if state.phase == "aim":
            return one_of_each_size(state)
        return [_add_to_fullest(state)]

    def replies(self, state: TowersState) -> Sequence[Move]:
        if state.phase == "choose":
            return self.choices(state)
        if state.left:
            return [_add_to_fullest(state)]
        by_rival: dict[int, list[Move]] = {}
        for move in one_of_each_size(state):
            by_rival.setdefault(move.places[0].seat, []).append(move)
        rivals = list(by_rival)
        if len(rivals) > 2:
            rivals = _extremes(sorted(rivals, key=lambda seat: siege(state, seat)))
        return [move for rival in rivals for move in _extremes(by_rival[rival])]

    def habits(self, state: TowersState) -> Mapping[Move, int]:
        if state.phase != "aim":
            return {medium(state, Generator(0)): self.doubt}
        return {move: self.doubt for move in state.moves() if _is_on_fullest(state, move)}

    def chances(self, state: TowersState) -> Chances:
        return self._judged(*once_set_up(state))

    def _judge(self, armies: Armies, mover: int) -> Chances:
        return share_out(self._strengths(armies, mover))

    def _strengths(self, armies: Armies, mover: int) -> list[int | None]:
        in_turn = [*range(mover - 1, len(armies)), *range(mover - 1)]
        in_play = [index for index in in_turn if any(armies[index])]
        seats = [self._seat(armies[at], wait, len(in_play)) for wait, at in enumerate(in_play)]
        strengths = dict(zip(in_play, self._network.strengths(seats, self._shared), strict=True))
        return [strengths.get(index) for index in range(len(armies))]

    def _judge_seat(self, army: Army, wait: int, seats: int) -> Seat:
        inputs = (*standing(sorted(army), wait, seats, self._odds), *self._odds.settings)
        return self._network.seat(inputs, seats - 1, extra=unlearnt_length(army, self._odds))


def _extremes(items: list[Item]) -> list[Item]:
    return items if len(items) <= 2 else [items[0], items[-1]]


def _is_on_fullest(state: TowersState, move: Move) -> bool:
    [place] = move.places
    return state.markers(place) == max(state.armies[place.seat - 1])


def once_set_up(state: TowersState) -> tuple[Armies, int]:
    """Returns the armies and the mover after the setup, if it fills the fullest towers."""
    if state.phase != "setup":
        return state.armies, state.seat
    smaller_towers = [sorted(army)[:-1] for army in state.armies]
    armies = zip(state.tally(), smaller_towers, strict=True)
    return tuple([(markers - sum(towers), *towers) for markers, towers in armies]), 1


def _add_to_fullest(state: TowersState) -> Move:
    """Adds to the fullest tower, since a tower of one marker already absorbs a whole attack."""
    return max(state.moves(), key=lambda move: state.markers(move.places[0]))


def one_of_each_size(state: TowersState) -> list[Move]:
    """Returns the moves on towers, but only on the first of a seat's equal ones.

    Rivals come in the order of their turns, so that ties do not all fall on the lowest seat, and
    a seat's towers from the smallest.
    """
    targets: dict[tuple[int, int], Move] = {}
    for move in state.moves():
        [place] = move.places
        turn = (place.seat - state.seat) % state.game.players
        targets.setdefault((turn, state.markers(place)), move)
    return [targets[key] for key in sorted(targets)]
