"""Winning chances: from a solution where there is one, and else from `hard`'s estimates."""

from functools import lru_cache
from math import sqrt
from typing import Literal, TypeAlias

from torreon.bots import Generator, considered, estimate, planned, policy_for, roughness
from torreon.coach.reasons import reasons_of
from torreon.engine import Game, Move, State
from torreon.solutions import Solution
from torreon.solutions.solution import Bounds

Basis: TypeAlias = Literal["exact", "solved", "bounds", "estimate"]
# One figure for each seat, in seat order.
Chances: TypeAlias = tuple[float, ...]

# Estimates are not shown where an even chance is likely to be further out than this.
TOO_ROUGH = 0.05

_FINEST_ERROR = 0.001
_ONE_POINT = 0.01
_CACHE_SIZE = 1 << 12


class Judge:
    def __init__(self, game: Game, solution: Solution | None = None) -> None:
        self.game = game
        self._solution = solution
        self._remembered = lru_cache(_CACHE_SIZE)(self._work_out)

    @property
    def basis(self) -> Basis:
        if self._solution is None:
            return "estimate"
        if self._solution.exact:
            return "exact"
        return "solved" if 0 < self._solution.error <= _ONE_POINT else "bounds"

    def basis_in(self, state: State) -> Basis:
        """Returns the basis of one position's figures. Those of a won game are exact."""
        return self.basis if state.winner is None else "exact"

    def roughness(self, state: State) -> float:
        """Returns the likely error of an even chance, or 0 where nothing is estimated."""
        return roughness(state) if self.basis_in(state) == "estimate" else 0.0

    def too_rough(self, state: State) -> bool:
        return self.roughness(state) > TOO_ROUGH

    def likely_error(self, state: State, seat: int) -> float | None:
        """Estimates how far out a seat's chance is likely to be, if it is an estimate."""
        if self.basis_in(state) != "estimate" or state.is_out(seat):
            return None
        chance = self.chances(state)[seat - 1]
        return max(self.roughness(state) * 2 * sqrt(chance * (1 - chance)), _FINEST_ERROR)

    def chances(self, state: State) -> Chances:
        """Returns each seat's chance of winning: the middle, where only bounds are known."""
        return self._remembered(state)

    def bounds(self, state: State, seat: int) -> Bounds | None:
        """Returns a seat's bounds, if those are all that the solution gives."""
        if self._solution is None or self.basis_in(state) != "bounds":
            return None
        return self._solution.bounds(state, seat)

    def worth(self, state: State, move: Move) -> float:
        """Returns the mover's chance after a legal move."""
        return self.chances(state.after_legal(move))[state.seat - 1]

    def best(self, state: State) -> Move:
        """Returns the move to recommend. Among equals it is the one that a bot would make."""
        if self._solution is not None:
            return policy_for("perfect", self.game, self._solution)(state, Generator(0))
        if move := planned(state):
            return move
        stalling = reasons_of(self.game).stalling(state)
        moves = [move for move in (*considered(state), *state.moves()) if move not in stalling]
        return max(moves, key=lambda move: self.worth(state, move))

    def par(self, state: State) -> Chances:
        """Returns what the next step is measured against: the average roll, or the best move."""
        if self.basis == "exact":
            return self.chances(state)
        if not state.rolling:
            return self.chances(state.after_legal(self.best(state)))
        # An estimate differs a little from the mean of its successors, which is not luck.
        outcomes = [(float(odds), self.chances(after)) for after, odds in state.chances().items()]
        return tuple(
            sum(odds * chances[index] for odds, chances in outcomes)
            for index in range(self.game.players)
        )

    def _work_out(self, state: State) -> Chances:
        if self._solution is None:
            return estimate(state)
        first = self._solution.chance(state, 1)
        return first, 1 - first
