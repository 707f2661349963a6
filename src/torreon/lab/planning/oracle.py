"""What the lab needs from solutions, which the layer above it hands in."""

from collections.abc import Callable
from dataclasses import dataclass

from torreon import bots
from torreon.bots.base import Policy
from torreon.engine import Game, State

Bounds = tuple[float, float]


def _unsolved(subject: State | Game) -> None:
    return None


@dataclass(frozen=True)
class Oracle:
    """The functions travel to workers, so they must be importable by name."""

    policy_for: Callable[[str, Game], Policy] = bots.policy_for
    # The first seat's chance under perfect play. The bounds are equal where it is exact.
    first_seat: Callable[[State], Bounds | None] = _unsolved
    solve_if_quick: Callable[[Game], None] = _unsolved
