"""The guided first game: a table whose dice, and whose rival, follow a script.

Nothing is stored. The page sends every command so far, and gets the view that they lead to.
"""

from collections.abc import Sequence
from typing import TypedDict

from torreon.games import Move, find_game
from torreon.games.lesson import Cue, lesson_for
from torreon.games.series import series_command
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


class LessonMoment(TypedDict):
    """`progress` goes from 0 to 1. The page shows the view for a moment, then sends any `rival`."""

    view: TableView
    guide: MessageJson
    progress: float
    rival: str | None


def lesson(name: str, commands: Sequence[str] = ()) -> LessonMoment:
    guided = _GuidedGame(name)
    for command in commands:
        guided.obey(command)
    return guided.describe()


class _GuidedGame:
    def __init__(self, name: str) -> None:
        kind = find_game(name)
        start, self._cues = lesson_for(kind)
        opening = Opening(kind.name, seats=("human", "human"), dice="real", start=start)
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
        said = [earlier.guide for earlier in self._cues[: self._done + 1] if earlier.guide]
        return {
            "view": shown,
            "guide": Message(f"{table.game.name}.lesson.{said[-1] if cue else 'won'}").to_json(),
            "progress": self._done / len(self._cues),
            "rival": self._rivals_command() if cue and not turn else None,
        }

    def _narrowed(self, cue: Cue) -> Choices:
        """Only the script's moves are offered, and none is made for the learner."""
        state = self._table.play.state
        off_script = {
            str(place): _NOT_NOW.to_json()
            for move in state.moves()
            for place in move.places
            if not cue.allows(move)
        }
        offered = choices(state)
        return {**offered, "forced": None, "refusals": off_script | offered.get("refusals", {})}

    def _rivals_command(self) -> str:
        state = self._table.play.state
        script = (state.game.read_step(cue.step) for cue in self._cues[self._done :])
        return "roll" if state.rolling else series_command(state, lambda _: next(script, None))
