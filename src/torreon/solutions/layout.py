"""What every game's table has in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from torreon.engine import Game
from torreon.engine.parts import required
from torreon.language import Message


class Size(NamedTuple):
    """What solving a variant takes. Seconds are those of one core, and only a guide."""

    positions: int
    memory: int
    disk: int
    seconds: float


class Layout(ABC):
    """Where a two-player game's positions stand in its table.

    A cell holds the winning chance of the seat that is *waiting*, which is what the move that led
    there was worth. The game is symmetric, so one cell serves either seat.
    """

    # How `struct` spells one stored cell.
    cell_type: ClassVar[str]
    cells: int

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @staticmethod
    @abstractmethod
    def size(game: Any) -> Size:
        """Counts the table's size without listing it, so that any variant is instant."""

    @staticmethod
    def obstacle(game: Any) -> Message | None:
        """Says why the variant has no finite table, if it has none."""
        return None

    @abstractmethod
    def cell(self, state: Any) -> int | None:
        """Returns the state's cell, or None in mid-turn, where the next steps give its value."""

    def likeness(self, state: Any) -> Hashable:
        """Returns a cache key that is equal for mid-turn states with the same value."""
        return state  # type: ignore[no-any-return]


@lru_cache(maxsize=4)
def layout_of(game: Game) -> Layout:
    return required(game.parts.layout, game, Message("part.no_solver"))(game)
