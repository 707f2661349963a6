"""A variant as the user named it, which may turn out to be impossible."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from torreon.engine import Game
from torreon.engine.rulebook import variant_name
from torreon.language import Message
from torreon.language.message import Param


@dataclass(frozen=True)
class Cell:
    name: str  # As it would be typed, such as "sides=4 height=3" or a file's name.
    title: tuple[Param, ...]  # The same in words.
    game: Game | None
    problem: Message | None = None
    varied: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game) -> Cell:
        """Named after its preset or, failing that, its changes."""
        changes = " ".join(typed(name, value) for name, value in game.changes().items())
        return cls(game.preset() or changes, (variant_name(game),), game)


def typed(name: str, value: object) -> str:
    """As `--set` takes it."""
    return f"{name}={str(value).lower()}"
