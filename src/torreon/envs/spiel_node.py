"""All that an OpenSpiel state holds. It never changes, so a clone shares it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from torreon.encodings import Encoding, encoding
from torreon.engine import State
from torreon.engine.settings import as_int
from torreon.errors import IllegalStepError, RecordError
from torreon.language import Message, quoted


@dataclass(frozen=True)
class Node:
    encoding: Encoding
    position: State
    steps_left: int

    @property
    def truncated(self) -> bool:
        return self.steps_left <= 0 and self.position.winner is None

    @cached_property
    def outcomes(self) -> dict[int, tuple[float, State]]:
        """Lists the chance of each roll that can come next, and where it leads."""
        chances = {} if self.truncated else self.position.chances()
        return {
            self.encoding.outcome(self.position, after): (float(chance), after)
            for after, chance in chances.items()
        }

    def after(self, action: Any) -> Node:
        position = self.position
        if self.truncated:
            raise IllegalStepError(Message("envs.error.cut_off"))
        if not position.rolling:
            move = self.encoding.move(position, action)
            return Node(self.encoding, position.after_legal(move), self.steps_left - 1)
        if as_int(action) not in self.outcomes:
            problem = Message("envs.error.outcome", value=quoted(action), position=str(position))
            raise IllegalStepError(problem)
        return Node(self.encoding, self.outcomes[action][1], self.steps_left)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        game = self.encoding.game
        position = game.name, dict(game.settings), str(self.position)
        return restore, (self.encoding.version, *position, self.steps_left)


def restore(version: int, name: str, rules: dict[str, Any], text: str, steps_left: int) -> Node:
    """Users' serialised states name this function, so it keeps its place and its arguments."""
    if version != Encoding.version:
        raise RecordError(Message("envs.error.version", version=quoted(version)))
    numbers = encoding(name, **rules)
    return Node(numbers, numbers.game.parse(text), steps_left)
