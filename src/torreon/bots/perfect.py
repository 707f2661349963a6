"""`perfect` plays from a solution."""

from collections.abc import Callable, Mapping
from typing import Any

from torreon.bots import three_towers
from torreon.bots.base import Policy
from torreon.bots.generator import Generator
from torreon.games import Move, State
from torreon.games.towers import TowersState
from torreon.solutions import Solution


def _directness(state: TowersState, move: Move) -> int:
    """The most dice for the attack; and the fullest tower, to add to or to aim at."""
    return -move.number if move.number is not None else state.markers(move.places[0])


# How `medium` ranks the moves that are left when its own choice is not among the best.
_RANKINGS: Mapping[str, Callable[[Any, Move], int]] = {
    "three-towers": three_towers.score,
    "towers": _directness,
}


def perfect(solution: Solution, tie_break: Policy) -> Policy:
    """Where every move wins alike the table shows no way forward, so `tie_break` must lead."""
    rank = _RANKINGS[solution.game.name]

    def choose(state: State, generator: Generator) -> Move:
        chances = solution.move_chances(state)
        # One step of the table's rounding, and not quite two.
        good_enough = max(chances.values()) - 1.5 * solution.resolution
        best = [move for move, chance in chances.items() if chance >= good_enough]
        if len(best) > 1 and (preferred := tie_break(state, generator)) in best:
            return preferred
        return max(best, key=lambda move: rank(state, move))

    return choose
