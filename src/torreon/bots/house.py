"""Bots for a game with house rules: the game's own, weighed against whatever is new."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from torreon.bots.base import Policy, best_of
from torreon.bots.generator import Generator
from torreon.bots.hard.rollouts import Rollouts
from torreon.bots.simple import SimpleBots, Strategy
from torreon.engine import Game, Move, State
from torreon.engine.house.purity import looking_ahead
from torreon.engine.house.state import HouseState
from torreon.errors import HouseRuleError

# A score past any that a board can have.
WON = 10**12
_ROLLOUTS = 200


@dataclass(frozen=True)
class HouseBots:
    """The `usual` bots choose among the plain moves, and `score` weighs the added ones."""

    usual: SimpleBots
    score: Callable[[Any, Move], int]

    def simple(self) -> SimpleBots:
        usual = self.usual
        easy, medium, gentle = (
            self._policy(one) for one in (usual.easy, usual.medium, usual.gentle)
        )
        return SimpleBots(easy, medium, gentle, usual.rank, self._strategies)

    def _strategies(self, game: Game) -> dict[str, Strategy]:
        return {
            name: strategy._replace(policy=self._policy(strategy.policy))
            for name, strategy in self.usual.strategies(game).items()
        }

    def _policy(self, usual: Policy) -> Policy:
        return partial(self._choose, usual)

    @looking_ahead()
    def _choose(self, usual: Policy, state: HouseState, generator: Generator) -> Move:
        state = state.sparing_mates()
        moves, view = state.moves(), state.only_usual_moves()
        try:
            pick = usual(view, generator) if view.moves() else None
        except HouseRuleError:
            pick = None
        candidates = list(moves)
        if pick is not None and pick in moves:
            candidates = [pick, *(move for move in moves if move not in view.moves())]
        if len(candidates) == 1:
            return candidates[0]
        return best_of(state, candidates, partial(self._score, state), generator)

    def _score(self, state: HouseState, move: Move) -> int:
        try:
            return self.score(state, move)
        except HouseRuleError:
            # A fault is told when play reaches it, at a position that the players can see.
            return 2 * WON


class AsMedium(Rollouts):
    """`hard`'s estimates are of the plain game, so it considers only what `medium` would play."""

    def __init__(self, medium: Policy, game: Game) -> None:
        super().__init__(_ROLLOUTS)
        self._medium = medium

    def choices(self, state: State) -> Sequence[Move]:
        return [self._medium(state, Generator(0))]


def outcome(state: HouseState, seat: int) -> int:
    """Returns the bonus or penalty that a finished game adds to a seat's score."""
    if state.winner is None:
        return 0
    return WON if seat in state.winners else -WON
