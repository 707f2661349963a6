"""Bots for a game with house rules: the game's own, weighed against whatever is new."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from torreon.bots.base import Policy, best_of
from torreon.bots.generator import Generator
from torreon.bots.simple import SimpleBots, Strategy
from torreon.engine import Game, Move
from torreon.engine.house.purity import looking_ahead
from torreon.engine.house.state import HouseState
from torreon.errors import HouseRuleError
from torreon.language import Message

# A score past any that a board can have.
WON = 10**12
_LONGEST_SERIES = 30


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
        usual = {
            name: strategy._replace(policy=self._policy(strategy.policy))
            for name, strategy in self.usual.strategies(game).items()
        }
        return usual | {
            f"always-{verb}": Strategy(
                Message("house.lab.always", verb=verb), partial(self._always, verb), verb
            )
            for verb in game.added_verbs
        }

    @looking_ahead()
    def _always(self, verb: str, state: HouseState, generator: Generator) -> Move:
        if (favourites := _of_verb(state, verb)) and not _is_endless(state, verb):
            return best_of(state, favourites, partial(self._score, state), generator)
        return self._choose(self.usual.medium, state, generator)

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


def _of_verb(state: HouseState, verb: str) -> list[Move]:
    return [move for move in state.moves() if move.verb == verb]


def _is_endless(state: HouseState, verb: str) -> bool:
    """Whether a seat could go on making such moves without ever rolling or ending its turn."""
    turn = state.turn
    for _ in range(_LONGEST_SERIES):
        if state.turn != turn or not (moves := _of_verb(state, verb)):
            return False
        state = state.after_legal(moves[0])
    return True


def outcome(state: HouseState, seat: int) -> int:
    """Returns the bonus or penalty that a finished game adds to a seat's score."""
    if state.winner is None:
        return 0
    return WON if seat in state.winners else -WON
