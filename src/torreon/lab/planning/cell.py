"""A variant as the user named it, which may turn out to be impossible."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from torreon.games import Game
from torreon.games.settings import Value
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
        if preset := game.preset():
            return cls(preset, (Message(f"{game.name}.preset.{preset}"),), game)
        changes = game.changes()
        title = tuple(setting_title(type(game), name, value) for name, value in changes.items())
        return cls(" ".join(typed(name, value) for name, value in changes.items()), title, game)


def typed(name: str, value: object) -> str:
    """As `--set` takes it."""
    return f"{name}={str(value).lower()}"


def setting_title(kind: type[Game], name: str, value: Value) -> Message:
    shown: Param
    if isinstance(value, bool) or value is None:
        shown = Message(f"lab.value.{str(value).lower()}")
    elif isinstance(value, str):
        shown = Message(f"{kind.name}.setting.{name}.{value}")
    else:
        shown = value
    return Message("lab.setting", name=Message(f"{kind.name}.setting.{name}"), value=shown)
