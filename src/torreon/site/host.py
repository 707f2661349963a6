"""Answers the page from inside Pyodide, as the server's routes do. Standard library only.

The page keeps each table's events, so nothing here is lost when the worker is stopped.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypedDict

from torreon.coach.basis import CoachBasis
from torreon.errors import TorreonError
from torreon.records import read_record
from torreon.table import BOT, Event, Table, coaching, decide, due, history, lobby, open_table, view
from torreon.table.earlier import earlier_games, game_view
from torreon.table.honours import honours
from torreon.table.lesson import lesson
from torreon.table.rules_page import rules_page
from torreon.table.seats import hand_over
from torreon.table.wire import opening_from_json, refusal_status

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
                answer = _WITH_FILE[route](file)
            elif "log" in asked:
                answer = _AT_TABLE[route](self._caught_up(**asked["log"]), **given)
            else:
                answer = _ANYWHERE[route](**given)
        except TorreonError as error:
            return json.dumps({"status": refusal_status(error), "message": error.message.to_json()})
        return json.dumps({"answer": answer})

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


def _estimates_only(advice: CoachBasis) -> CoachBasis:
    """Nothing can be solved here, so the coach must not say how to."""
    return {**advice, "solvable": False, "way_to_exact": None}


def _analysis(**asked: Any) -> CoachBasis:
    return _estimates_only(coaching.analysis_view(coaching.analysed_position(**asked)))


def _hint(table: Table) -> CoachBasis:
    return _estimates_only(coaching.hint_view(coaching.position_to_coach(table)))


def _review(table: Table, number: int | None = None) -> CoachBasis:
    return _estimates_only(coaching.review_view(coaching.record_to_coach(table.at_game(number))))


_Routes = Mapping[str, Callable[..., object]]

# A route has the name that it has on the server, after `api/` or `api/tables/ID/`.
_ANYWHERE: _Routes = {
    "tables": lambda **fields: open_table(opening_from_json(fields), HOLDER),
    "variant": lambda game, rules, fit=False: lobby.variant(game, rules, fit),
    "rulebook": lambda game, rules: rules_page(game, rules),
    "lesson": lambda game, commands, chapter=None: lesson(game, commands, chapter),
    "analysis": _analysis,
}
_WITH_FILE: _Routes = {
    "files": lobby.read_file,
    "records": lambda file: read_record(file).to_json(),
}
_AT_TABLE: _Routes = {
    "view": lambda table: view(table, HOLDER),
    "commands": lambda table, command, version: decide(table, HOLDER, command, version),
    "bot": _bot_turn,
    "record": lambda table, number=None: table.record(number).to_json(),
    "history": history,
    "earlier": earlier_games,
    "game": game_view,
    "honours": honours,
    "hint": _hint,
    "review": _review,
}
