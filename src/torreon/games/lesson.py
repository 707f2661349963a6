"""A game's lesson: short guided games, each a script for the standard settings."""

from __future__ import annotations

from typing import NamedTuple

from torreon.games.base import Game
from torreon.games.parts import Part
from torreon.games.steps import Move
from torreon.language import Message


class Cue(NamedTuple):
    """The next step of the script, and the key of what the guide says from then on.

    A verb without its places leaves them to the learner, for as long as that verb is called for.
    """

    step: str
    guide: str | None = None

    def allows(self, move: Move) -> bool:
        return self.step in (str(move), move.verb)


class Chapter(NamedTuple):
    """`picture` is a verb's, or `six`. The script may stop before the game is over."""

    name: str
    picture: str
    start: str
    cues: tuple[Cue, ...]


_LESSON = Part[tuple[Chapter, ...]]("games.{game}.teaching.lesson", "LESSON")


def lesson_for(kind: type[Game]) -> tuple[Chapter, ...]:
    return _LESSON.required(kind, Message("part.no_lesson"))
