"""The coach's answers to a page, as JSON. A host finds the solution, or passes none.

hint_view(position_to_coach(table), solution)
review_view(record_to_coach(table), solution)
analysis_view(analysed_position(game, rules, position, edit), solution)
"""

from collections.abc import Mapping, Sequence

from torreon.coach import Judge, hint, review
from torreon.coach.basis import CoachBasis, basis_of
from torreon.coach.editor import CoachChoice, CoachField
from torreon.coach.hints import HintJson
from torreon.coach.reviews import ReviewJson, rounded
from torreon.engine import State, find_game
from torreon.engine.parts import required
from torreon.language import Message
from torreon.records import Record
from torreon.records.record import StandInJson
from torreon.solutions import Solution
from torreon.table.errors import CommandError, NotYoursError
from torreon.table.table import Table
from torreon.table.view import frame
from torreon.table.view_types import Frame

MOST_REVIEWED_STEPS = 20_000


class CoachHint(CoachBasis, HintJson):
    pass


class CoachReview(CoachBasis, ReviewJson):
    stand_ins: list[StandInJson]


class CoachAnalysis(CoachHint, Frame):
    tools: list[CoachChoice]
    fields: list[CoachField]


def position_to_coach(table: Table) -> State:
    _check_allowed(table)
    return table.play.state


def record_to_coach(table: Table) -> Record:
    _check_allowed(table)
    if len(table.play.steps) > MOST_REVIEWED_STEPS:
        raise CommandError(Message("coach.error.long_review"))
    return table.record()


def _check_allowed(table: Table) -> None:
    if not table.coach_allowed:
        raise NotYoursError(Message("coach.error.not_agreed"))


def analysed_position(
    game: str,
    rules: Mapping[str, object],
    position: str | None = None,
    edit: Sequence[str] | None = None,
) -> State:
    """`edit` is a place and a tool, or a field and a value, from an earlier `analysis_view`."""
    variant = find_game(game)(rules)
    state = variant.start() if position is None else variant.parse(position)
    if edit is None:
        return state
    return required(variant.parts.editor, variant, Message("part.no_editor")).edit(state, *edit)


def hint_view(state: State, solution: Solution | None = None) -> CoachHint:
    judge = Judge(state.game, solution)
    return {**basis_of(judge, state), **hint(state, judge)}


def review_view(record: Record, solution: Solution | None = None) -> CoachReview:
    judge = Judge(record.game, solution)
    stand_ins = [stand_in.to_json() for stand_in in record.stand_ins]
    return {**basis_of(judge), **rounded(review(record, judge)), "stand_ins": stand_ins}


def analysis_view(state: State, solution: Solution | None = None) -> CoachAnalysis:
    """Returns a hint, with all that is needed to draw the position and to change it."""
    editor = state.game.parts.editor
    return {
        **hint_view(state, solution),
        **frame(state),
        "tools": editor.tools(state) if editor else [],
        "fields": editor.fields(state) if editor else [],
    }
