"""`perfect` plays from a solution."""

from torreon.bots.base import Policy
from torreon.bots.generator import Generator
from torreon.bots.simple import SimpleBots
from torreon.games import Move, State
from torreon.solutions import Solution


def perfect(solution: Solution, simple: SimpleBots) -> Policy:
    """Where every move wins alike the table shows no way forward, so `medium` must lead."""

    def choose(state: State, generator: Generator) -> Move:
        chances = solution.move_chances(state)
        # One step of the table's rounding, and not quite two.
        good_enough = max(chances.values()) - 1.5 * solution.resolution
        best = [move for move, chance in chances.items() if chance >= good_enough]
        if len(best) > 1 and (preferred := simple.medium(state, generator)) in best:
            return preferred
        return max(best, key=lambda move: simple.rank(state, move))

    return choose
