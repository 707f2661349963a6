"""What is stored and sent is what is declared, and the page's types say the same."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.table.hosted import Hosted
from tools import wire_types
from torreon.server.requests.schemas import schema
from torreon.table import Event, coaching, lobby
from torreon.table.lesson import LessonMoment, lesson
from torreon.table.routes import history
from torreon.table.rules_page import RulebookData, rules_page
from torreon.table.view_types import HistoryPage, TableView

TESTS = Path(__file__).parents[1]
GAMES = ["three-towers", "towers"]


def check(declared, values):
    TypeAdapter(list[schema(declared)]).validate_json(
        json.dumps(values), strict=True, extra="forbid"
    )


def stored_events():
    for path in TESTS.glob("server/fixtures/database-*.sql"):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(path.read_text(encoding="utf-8"))
            yield from (json.loads(body) for (body,) in database.execute("SELECT body FROM events"))
    for path in TESTS.glob("table/fixtures/logs-*.json"):
        yield from (row["event"] for log in json.loads(path.read_bytes()) for row in log)
    for path in TESTS.glob("web/fixtures/site-store-*.json"):
        yield from (row["event"] for row in json.loads(path.read_bytes())["rows"])


def test_every_stored_event_is_as_declared_and_every_kind_has_a_fixture():
    events = list(stored_events())
    check(Event, events)
    declared = {get_args(kind.__annotations__["type"])[0] for kind in get_args(Event)}
    assert {event["type"] for event in events} == declared


@pytest.mark.parametrize(
    "event",
    [
        {"type": "undone"},
        {"type": "undone", "kept": "1"},
        {"type": "undone", "kept": 1, "why": ""},
        {"type": "redone", "kept": 1},
    ],
)
def test_an_event_of_another_shape_is_not_as_declared(event):
    with pytest.raises(ValidationError):
        check(Event, [event])


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_shown_and_coached_as_declared(game):
    hosted = Hosted(game, ("human", "easy"))
    views = [hosted.view()]
    while not (view := views[-1])["result"]:
        hosted.do("roll" if view["rolling"] else view["moves"][0])
        views.append(hosted.run_bots())
    table = hosted.table
    check(TableView, views)
    check(Event, hosted.events)
    check(HistoryPage, [history(table).run()])
    early = [moment.state for moment in table.play.moments.between(0, 30)]
    check(coaching.CoachAnalysis, [coaching.analysis_view(state) for state in early])
    check(coaching.CoachReview, [coaching.review_view(table.record())])


@pytest.mark.parametrize("game", GAMES)
def test_the_other_answers_are_as_declared(game):
    check(lobby.Lobby, [lobby.games([])])
    check(RulebookData, [rules_page(game, {})])
    check(LessonMoment, [lesson(game)])


def test_a_board_that_is_no_games_own_is_not_as_declared():
    view = Hosted("towers").view()
    with pytest.raises(ValidationError):
        check(TableView, [{**view, "board": {**view["board"], "phase": "siege"}}])


def test_the_pages_types_are_up_to_date():
    written = wire_types.TARGET.read_text(encoding="utf-8")
    assert written == wire_types.declarations(), "Run `make types`."
