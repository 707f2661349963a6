"""Answers the page from inside Pyodide, using only the standard library.

The page keeps each table's events, so nothing here is lost when the worker is stopped.
"""

import json
from collections.abc import Mapping
from typing import TypedDict

from torreon.errors import TorreonError
from torreon.records import Record
from torreon.table import (
    BOT,
    Event,
    Table,
    decide,
    due,
    open_table,
    routes,
    view,
)
from torreon.table.errors import refusal_status
from torreon.table.household import Entries, entries_from
from torreon.table.opening import opening_from_json
from torreon.table.seats import hand_over, identify

# Every person's seat is this device's. Saved games hold the name.
HOLDER = "device"

# The bots that need a solution, each with the one that takes its seat in an imported game.
STAND_INS = {"perfect": "hard"}


class Host:
    _table: Table

    def answer(self, request: str, file: bytes | None = None) -> str:
        """Takes `{"route", "given"}`, and gives `{"answer"}` or `{"status", "message"}`.

        A request about a table adds `"log": {"after", "events"}`: the events that follow those
        sent before, or all of another table's if `after` is 0.
        """
        asked = json.loads(request)
        route, given = asked["route"], asked["given"]
        try:
            if file is not None:
                answer: object = routes.WITH_FILE[route](file)
            elif "log" in asked:
                answer = _AT_TABLE[route](self._caught_up(**asked["log"]), **given)
            else:
                answer = _WITH_FIELDS[route](**given)
            return json.dumps({"answer": _finished(answer)})
        except TorreonError as error:
            return json.dumps({"status": refusal_status(error), "message": error.reason.to_json()})

    def _caught_up(self, after: int, events: list[Event]) -> Table:
        if after == 0:
            self._table = Table(events)
        else:
            for event in events:
                self._table.apply(event)
        return self._table


class _BotEvent(TypedDict):
    """The event that the bot who is due would add, and the seconds to wait before adding it."""

    event: Event
    version: int
    pause: float


def _bot_turn(table: Table) -> _BotEvent | None:
    turn = due(table)
    if turn is None:
        return None
    if turn.level in STAND_INS:
        event: Event = hand_over(turn.state.seat, STAND_INS[turn.level])
    else:
        event = decide(table, BOT, turn.command())
    return {"event": event, "version": turn.version, "pause": turn.pause}


def _entries(table: Table, table_id: str, since: int, now: int) -> Entries:
    parts = entries_from(table_id, table, [HOLDER], since, now)
    return {key: entry for part in parts for key, entry in part.items()}


def _finished(answer: object) -> object:
    """Does any work that a route has left undone. This worker has nobody else to serve."""
    match answer:
        case routes.Slow() | routes.Sliced():
            return answer.run()
        case routes.Coaching():
            # Nothing can be solved here, so the coach must not say how to.
            return {**answer.view(answer.subject), "solvable": False, "way_to_exact": None}
        case Record():
            return answer.to_json()
    return answer


# The routes added here return events and entries, which the page stores. A server stores its own.
_WITH_FIELDS: Mapping[str, routes.Route] = {
    **routes.WITH_FIELDS,
    "tables": lambda **fields: open_table(opening_from_json(fields), HOLDER),
}
_AT_TABLE: Mapping[str, routes.Route] = {
    **routes.AT_TABLE,
    "view": lambda table: view(table, HOLDER),
    "commands": lambda table, command, version: decide(table, HOLDER, command, version),
    "bot": _bot_turn,
    "identify": lambda table, people: identify(table, HOLDER, people),
    "entries": _entries,
}
