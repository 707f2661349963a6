"""The levels that do not search. A game without its own tries each move out in random games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from torreon.bots.base import Policy, any_of, best_of
from torreon.bots.generator import Generator
from torreon.bots.hard.rollouts import Rollouts
from torreon.engine import Game, Move, State
from torreon.language import Message
from torreon.solutions import DRAW, Solution

_AS_GOOD_AS_WON = 0.999


class Strategy(NamedTuple):
    """A way of playing with a single idea, which shows whether that is all there is to a game.

    Wherever its idea does not apply, it plays as `medium` does.
    """

    title: Message
    policy: Policy
    # The verb, or the whole move, that it makes whenever it can.
    idea: str

    def favours(self, move: Move) -> bool:
        return self.idea in (move.verb, str(move))


def _by_rollouts(games: int, state: State, generator: Generator) -> Move:
    rollouts = Rollouts(games, seed=generator.randrange(1 << 32))

    def chance(move: Move) -> int:
        return rollouts.chances(state.after_legal(move))[state.seat - 1]

    return best_of(state, state.moves(), chance, generator)


_ONE_ROLLOUT = partial(_by_rollouts, 1)
_FEW_ROLLOUTS = partial(_by_rollouts, 2)
_MORE_ROLLOUTS = partial(_by_rollouts, 16)


@dataclass(frozen=True)
class SimpleBots:
    easy: Policy = _FEW_ROLLOUTS
    medium: Policy = _MORE_ROLLOUTS
    gentle: Policy = _ONE_ROLLOUT
    # How `medium` ranks moves that a solution finds equally good.
    rank: Callable[[Any, Move], int] = lambda state, move: 0
    strategies: Callable[[Any], dict[str, Strategy]] = lambda game: {}


def simple_bots(game: Game) -> SimpleBots:
    return game.parts.bots or SimpleBots()


def strategies(game: Game) -> dict[str, Strategy]:
    return simple_bots(game).strategies(game)


def perfect(solution: Solution, simple: SimpleBots) -> Policy:
    """Makes the policy that plays from a solution.

    Where every move wins alike, the table shows no way forward, so `medium` breaks ties.
    """

    def choose(state: State, generator: Generator) -> Move:
        chances = solution.move_chances(state)
        # One step of the table's rounding, and not quite two.
        good_enough = max(chances.values()) - 1.5 * solution.resolution
        best = [move for move, chance in chances.items() if chance >= good_enough]
        # In a standoff, waiting is worth as much as the move that is waited for. A leader who
        # always broke that tie the same way might wait for ever.
        if solution.error and DRAW < good_enough < _AS_GOOD_AS_WON:
            return any_of(best, generator)
        if len(best) > 1 and (preferred := simple.medium(state, generator)) in best:
            return preferred
        return max(best, key=lambda move: simple.rank(state, move))

    return choose
