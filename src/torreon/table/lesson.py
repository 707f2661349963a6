"""A game's lesson. Each chapter is a table whose dice and rival follow a script.

Nothing is stored. The page sends every command so far, and gets the view that they lead to.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from torreon.engine import Game, Move, find_game
from torreon.engine.parts import required
from torreon.engine.series import series_command
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.table.commands import decide
from torreon.table.errors import CommandError
from torreon.table.opening import Opening, open_table
from torreon.table.table import Table
from torreon.table.view import choices, view
from torreon.table.view_types import Choices, TableView

_LEARNER = 1
_HOLDER = "learner"
_NOT_NOW = Message("learn.not_now")


class LessonChapter(TypedDict):
    name: str
    title: MessageJson
    picture: str


class LessonMoment(TypedDict):
    """`progress` goes from 0 to 1. The page shows the view for a moment, then sends any `rival`.

    `wanted` is the learner's next command, or only its verb where the places are theirs to choose.
    """

    view: TableView
    guide: MessageJson
    progress: float
    rival: str | None
    wanted: str | None
    chapter: str
    chapters: list[LessonChapter]


def lesson(name: str, commands: Sequence[str] = (), chapter: str | None = None) -> LessonMoment:
    kind = find_game(name)
    guided = _GuidedGame(kind, _find_chapter(kind, chapter))
    for command in commands:
        guided.obey(command)
    return guided.describe()


def _find_chapter(kind: type[Game], name: str | None) -> Chapter:
    chapters = lesson_for(kind)
    for chapter in chapters:
        if name in (None, chapter.name):
            return chapter
    known = tuple(chapter.name for chapter in chapters)
    raise CommandError(Message("learn.no_chapter", name=str(name), known=known))


class _GuidedGame:
    def __init__(self, kind: type[Game], chapter: Chapter) -> None:
        self._kind, self._chapter, self._cues = kind, chapter, chapter.cues
        opening = Opening(kind.name, seats=("human", "human"), dice="real", start=chapter.start)
        self._table = Table([open_table(opening, _HOLDER, seed=0)])
        self._done = 0

    @property
    def _cue(self) -> Cue | None:
        return self._cues[self._done] if self._done < len(self._cues) else None

    def obey(self, command: str) -> None:
        table, cue = self._table, self._cue
        state = table.play.state
        rolling = state.rolling
        expected = ("roll",) if rolling else table.game.verbs
        verb = command if rolling else command.partition(" ")[0]
        if cue is None or verb not in expected:
            raise CommandError(_NOT_NOW)
        event = decide(table, _HOLDER, cue.step if rolling else command, table.version)
        if event["type"] != "played":
            raise CommandError(_NOT_NOW)
        for text in event["steps"]:
            step, cue = table.game.read_step(text), self._cue
            if cue is None or not (cue.allows(step) if isinstance(step, Move) else rolling):
                raise CommandError(_NOT_NOW)
            before, state = state, state.after(step)
            left_open = cue.step != text and state.seat == before.seat
            if not (left_open and any(map(cue.allows, state.moves()))):
                self._done += 1
        table.apply(event)

    def describe(self) -> LessonMoment:
        table, cue = self._table, self._cue
        turn = cue is not None and table.play.state.seat == _LEARNER
        shown = view(table, _HOLDER)
        shown.update(
            {"dice": "server", "yours": [_LEARNER], "can": [], "turn": turn, "choices": None}
        )
        if cue and turn:
            shown["moves"] = [str(move) for move in table.play.state.moves() if cue.allows(move)]
            shown["choices"] = self._narrowed(cue)
        if cue is None and shown["ending"] is None:
            shown.update({"ending": Message("learn.well_done").to_json(), "winner": _LEARNER})
        return {
            "view": shown,
            "guide": self._guide().to_json(),
            "progress": self._done / len(self._cues),
            "rival": self._rivals_command() if cue and not turn else None,
            "wanted": self._learners_command(cue) if cue and turn else None,
            "chapter": self._chapter.name,
            "chapters": [self._listed(chapter) for chapter in lesson_for(self._kind)],
        }

    def _guide(self) -> Message:
        if self._cue is None:
            return Message(f"{self._kind.name}.lesson_done.{self._chapter.name}")
        said = [cue.guide for cue in self._cues[: self._done + 1] if cue.guide]
        return Message(f"{self._kind.name}.lesson.{said[-1]}")

    def _listed(self, chapter: Chapter) -> LessonChapter:
        title = Message(f"{self._kind.name}.lesson_title.{chapter.name}")
        return {"name": chapter.name, "title": title.to_json(), "picture": chapter.picture}

    def _learners_command(self, cue: Cue) -> str:
        return "roll" if self._table.play.state.rolling else cue.step

    def _narrowed(self, cue: Cue) -> Choices:
        """Returns the choices, limited to the script's moves and with none made automatically."""
        state = self._table.play.state
        offered = choices(state)
        refusals = dict(offered.get("refusals", {}))
        for move in state.moves():
            refusals |= {str(place): _NOT_NOW.to_json() for place in move.places}
        for move in filter(cue.allows, state.moves()):
            for place in move.places:
                refusals.pop(str(place), None)
        return {**offered, "forced": None, "refusals": refusals}

    def _rivals_command(self) -> str:
        state = self._table.play.state
        script = (state.game.read_step(cue.step) for cue in self._cues[self._done :])
        return "roll" if state.rolling else series_command(state, lambda _: next(script, None))


class Cue(NamedTuple):
    """The next step of the script, and the key of what the guide says from then on.

    A verb without its places leaves them to the learner, for as long as that verb is called for.
    """

    step: str
    guide: str | None = None

    def allows(self, move: Move) -> bool:
        return self.step in (str(move), move.verb)


class Chapter(NamedTuple):
    """`picture` is one of the heraldry's, or `six`. The script may stop before the game is over."""

    name: str
    picture: str
    start: str
    cues: tuple[Cue, ...]


def lesson_for(kind: type[Game]) -> Sequence[Chapter]:
    return required(kind.parts.lesson, kind, Message("part.no_lesson"))
