"""The routes that both hosts of the page answer: the server, and the static site in the browser.

A route is a function. Its parameters are the request's fields, and the server checks them by their
annotations: a dict in `Annotated` holds arguments for Pydantic's `Field`. A route with much to do
returns the work undone, as `Slow`, `Sliced` or `Coaching`, and each host runs that in its own way.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from torreon.coach.basis import CoachBasis
from torreon.engine import Roll, State
from torreon.engine.display import display_of
from torreon.json_types import Json
from torreon.records import Record, read_record
from torreon.table import coaching, lobby
from torreon.table.lesson import LessonMoment, lesson
from torreon.table.rules_page import RulebookData, rules_page
from torreon.table.table import Table
from torreon.table.view import HISTORY_PAGE, history_frames, played_games, view
from torreon.table.view_types import EarlierGames, HistoryPage, TableView

Answer = TypeVar("Answer")
Advice = TypeVar("Advice", bound=CoachBasis)
Route = Callable[..., Any]

GameName = Annotated[str, {"examples": ["towers"]}]
Settings = Annotated[dict[str, Any], {"examples": [{"supply": 10}]}]

_STANDARD: dict[str, Any] = {}


@dataclass(frozen=True)
class Slow(Generic[Answer]):
    """Work that can be pickled, so a server can give it to another process."""

    run: Callable[[], Answer]


@dataclass(frozen=True)
class Sliced(Generic[Answer]):
    """Work that comes in small parts, so a server can serve others in between."""

    parts: Iterable[Any]
    combine: Callable[[list[Any]], Answer]

    def run(self) -> Answer:
        return self.combine(list(self.parts))


@dataclass(frozen=True)
class Coaching(Generic[Advice]):
    """A question for the coach. The host calls `view(subject, solution)`, with any solution."""

    view: Callable[..., Advice]
    subject: State | Record


def variant(game: GameName, rules: Settings = _STANDARD, fit: bool = False) -> lobby.Variant:
    """Checks a variant. With `fit`, numbers out of range move to their nearest bound."""
    return lobby.variant(game, rules, fit)


def rulebook(game: GameName, rules: Settings = _STANDARD) -> Slow[RulebookData]:
    """A variant's rules, each with its marks and an example."""
    return Slow(partial(rules_page, game, rules))


def follow_lesson(
    game: GameName,
    commands: Annotated[list[str] | None, {"max_length": 100}] = None,
    chapter: Annotated[str | None, {"max_length": 40}] = None,
) -> Slow[LessonMoment]:
    """A chapter of the lesson, by default the first, after these commands. Nothing is stored."""
    return Slow(partial(lesson, game, commands or [], chapter))


def analysis(
    game: GameName,
    rules: Settings = _STANDARD,
    position: str | None = None,
    edit: Annotated[list[str] | None, {"min_length": 2, "max_length": 2}] = None,
) -> Coaching[coaching.CoachAnalysis]:
    """The values of a position, by default the start.

    `edit` changes the position first. It is a place and a tool, or a field and a value.
    """
    return Coaching(coaching.analysis_view, coaching.analysed_position(game, rules, position, edit))


def checked_record(file: bytes) -> Record:
    """Reads a record from a file's bytes, checks every step, and answers with it tidied."""
    return read_record(file)


def bags(file: bytes) -> list[list[tuple[str, int]]]:
    """For each roll of a record, the colours and counts of the dice that it was drawn from."""
    record = read_record(file)
    bag = display_of(record.start).bag
    moments = zip(record.states(), record.steps, strict=False)
    return [list(bag(state)) for state, step in moments if isinstance(step, Roll)]


def table_record(table: Table, number: int | None = None) -> Record:
    """The record of the current game, or of this table's game `number`, counted from 1."""
    return table.record(number)


def history(
    table: Table, start: int = 0, count: int = HISTORY_PAGE, number: int | None = None
) -> Sliced[HistoryPage]:
    """Positions of game `number`, or of the current one, for the log and the replay."""
    then = table.at_game(number)
    changed_at, steps = then.changed_at, len(then.play.steps)
    return Sliced(
        history_frames(then.play, start, count),
        lambda frames: {"changed_at": changed_at, "steps": steps, "frames": frames},
    )


def earlier_games(table: Table) -> Sliced[EarlierGames]:
    """The games that were played here before the current one, the latest first."""
    return Sliced(played_games(table), lambda games: {"games": games})


def game_view(table: Table, number: int) -> TableView:
    """The table as its game `number` left it. It is a spectator's view, since play is over."""
    return view(table.at_game(number))


def hint(table: Table) -> Coaching[coaching.CoachHint]:
    """Each move's chance. During an online game it is 403 until everybody has agreed."""
    return Coaching(coaching.hint_view, coaching.position_to_coach(table))


def review(table: Table, number: int | None = None) -> Coaching[coaching.CoachReview]:
    """The luck and mistakes of game `number`, or of this one. It is refused where a hint is."""
    return Coaching(coaching.review_view, coaching.record_to_coach(table.at_game(number)))


# POST api/NAME, with a JSON object.
WITH_FIELDS: Mapping[str, Route] = {
    "variant": variant,
    "rulebook": rulebook,
    "lesson": follow_lesson,
    "analysis": analysis,
}
# POST api/NAME, with a file's bytes. Reading a file is always slow.
WITH_FILE: Mapping[str, Callable[[bytes], Json | Record | list[Any]]] = {
    "files": lobby.read_file,
    "records": checked_record,
    "records/bags": bags,
}
# GET api/tables/ID/NAME, with a query.
AT_TABLE: Mapping[str, Route] = {
    "record": table_record,
    "history": history,
    "earlier": earlier_games,
    "game": game_view,
    "hint": hint,
    "review": review,
}
