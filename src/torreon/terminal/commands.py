"""What can be typed at the prompt besides a move.

A command's names and help are the catalogue's `terminal.command.NAME` and its `.help`.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from torreon import api
from torreon.coach import Judge
from torreon.errors import RecordError
from torreon.language import LANGUAGES, Message, catalogue, printable, quoted, seat_name
from torreon.learning import learn
from torreon.terminal.coach.hint import show_hint
from torreon.terminal.presenter import presenter_of
from torreon.terminal.roster import stand_in_seats

if TYPE_CHECKING:
    from torreon.terminal.session import Session


class Command(NamedTuple):
    run: Callable[[Session, str], None]
    aliases: tuple[str, ...] = ()
    takes_text: bool = False


def _help(session: Session, _: str) -> None:
    narrator, game = session.narrator, session.host.table.game
    narrator.screen.gap()
    narrator.say(presenter_of(game).help)
    narrator.screen.gap()
    if game.house:
        narrator.say(Message("house.title"), style="bold")
        narrator.say(Message("house.precedence"))
        narrator.house_rules()
        narrator.screen.gap()
    names = {name: narrator.roster(f"terminal.command.{name}") for name in COMMANDS}
    width = max(map(len, names.values()))
    for name, typed in names.items():
        lead = Text(f"  {typed:<{width}}  ", "bold")
        narrator.screen.write(narrator.roster(f"terminal.command.{name}.help"), lead=lead)
    narrator.screen.gap()


def _board(session: Session, _: str) -> None:
    session.present()
    session.narrator.position(session.host.state)


def _hint(session: Session, _: str) -> None:
    state = session.host.state
    learn(state.game, words=session.narrator.roster.words)
    show_hint(session.narrator, state, Judge(state.game, api.cached_solution(state.game)))


def _undo(session: Session, _: str) -> None:
    undone = session.host.undo()
    session.narrator.say(Message("terminal.undone" if undone else "table.error.cannot.undo"))


def _save(session: Session, name: str) -> None:
    if printable(name) != name:
        raise RecordError(Message("terminal.error.file_name", name=quoted(name)))
    # No shell has been here to take off the quotes or to expand the tilde.
    path = os.path.expanduser(name.strip("\"'"))  # noqa: PTH111 - Path's raises on unknown users
    session.saver.save_as(Path(path) if path else None)


def _resign(session: Session, _: str) -> None:
    event = session.host.submit("resign")
    if event["type"] == "handed":
        session.narrator.say(Message("terminal.handed", who=seat_name(event["seat"])))
        session.mark_stand_ins()


def _reclaim(session: Session, seat_text: str) -> None:
    """Gives back the seat of that number or, with none, every seat that has a stand-in."""
    seats = [seat_text] if seat_text else list(map(str, stand_in_seats(session.host.table.players)))
    if not seats:
        session.narrator.say(Message("people.nobody_resigned"))
    for seat in seats:
        session.host.submit(f"reclaim {seat}")
        session.mark_stand_ins()
        session.narrator.say(Message("people.reclaimed", who=seat_name(int(seat))))


def _draw(session: Session, _: str) -> None:
    session.host.submit("draw")


def _quit(session: Session, _: str) -> None:
    raise EOFError


COMMANDS = {
    "help": Command(_help, aliases=("?",)),
    "board": Command(_board),
    "hint": Command(_hint),
    "undo": Command(_undo, aliases=("u",)),
    "save": Command(_save, takes_text=True),
    "resign": Command(_resign),
    "reclaim": Command(_reclaim, takes_text=True),
    "draw": Command(_draw),
    "quit": Command(_quit, aliases=("q", "exit")),
}


def command_words() -> dict[str, Command]:
    """Maps words to commands. Every language's words are understood at any table."""
    found = {}
    for name, command in COMMANDS.items():
        spoken = (catalogue(language)(f"terminal.command.{name}") for language in LANGUAGES)
        found.update(dict.fromkeys((*spoken, *command.aliases), command))
    return found
