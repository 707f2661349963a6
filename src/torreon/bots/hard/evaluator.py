"""What the search needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from torreon.bots.hard.odds import Chances
from torreon.engine import Move


class Evaluator(ABC):
    """Judges the positions of one variant without looking ahead."""

    # How many turns beyond the present one an estimate looks, and `hard` at the most.
    glance = 0
    horizon = 0

    @abstractmethod
    def judges(self, state: Any) -> bool:
        """Whether the search may stop in this position. It always may at the start of a turn."""

    @abstractmethod
    def chances(self, state: Any) -> Chances:
        """Estimates the seats' chances in a position that it judges and that nobody has won."""

    def choices(self, state: Any) -> Sequence[Move]:
        """Lists the moves that `hard` is willing to make, in the order that breaks ties."""
        moves: Sequence[Move] = state.moves()
        return moves

    def finisher(self) -> "Evaluator":
        """Returns the evaluator that `hard` plays by.

        That is this one, unless best play by it would hardly ever end.
        """
        return self

    def replies(self, state: Any) -> Sequence[Move]:
        """Lists the moves that are worth trying further down the search."""
        return self.choices(state)

    def habits(self, state: Any) -> Mapping[Move, int]:
        """Lists sound moves, each with how much better another must seem to be preferred."""
        return {}

    def plan(self, state: Any) -> Move | None:
        """Returns the move that the chances assume, if the evaluator has a table of moves."""
        return None
