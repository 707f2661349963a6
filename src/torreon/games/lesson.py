"""A guided first game, as a script. Each game's folder has one, for its standard settings."""

from __future__ import annotations

from importlib import import_module
from typing import NamedTuple

from torreon.games.base import Game
from torreon.games.steps import Move


class Cue(NamedTuple):
    """The next step of the script, and the key of what the guide says from then on.

    A verb without its places leaves them to the learner, for as long as that verb is called for.
    """

    step: str
    guide: str | None = None

    def allows(self, move: Move) -> bool:
        return self.step in (str(move), move.verb)


class Lesson(NamedTuple):
    start: str
    cues: tuple[Cue, ...]


def lesson_for(kind: type[Game]) -> Lesson:
    folder = kind.__module__.rpartition(".")[0]
    lesson: Lesson = import_module(f"{folder}.lesson").LESSON
    return lesson
