"""Offers the legal moves, and reads an answer as a command for the table."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from torreon.engine import State
from torreon.errors import NotationError
from torreon.language import Message, quoted
from torreon.terminal.face import Option, face_of
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen

# A longer menu would push the board off the screen, so its moves share lines.
_LONGEST_LIST = 10
_WIDEST_TYPED = 14
_GRID_TYPED = 13


def show_menu(screen: Screen, roster: Roster, state: State) -> None:
    face = face_of(state.game)
    if state.rolling:
        screen.write(roster.say(face.roll_question(state)))
        return
    screen.write(roster.say(face.question(state)))
    options = face.options(state)
    digits = len(str(options[-1].number))
    singles = [option for option in options if len(option.moves) == 1]
    if len(options) <= _LONGEST_LIST:
        _list(screen, roster, options, digits)
        return
    _list(screen, roster, [option for option in options if len(option.moves) > 1], digits)
    for verb, group in groupby(singles, key=lambda option: option.moves[0].verb):
        kind = list(group)
        if len(kind) == 1:
            _list(screen, roster, kind, digits)
        else:
            _grid(screen, roster.say(face.heading(verb)), kind, digits)


def _entry(option: Option, digits: int, width: int) -> Text:
    number = (f"{option.number:>{digits}}", "bold")
    return Text.assemble("  ", number, "  ", (option.typed.ljust(width), "color(37)"))


def _list(screen: Screen, roster: Roster, options: Sequence[Option], digits: int) -> None:
    width = min(max((len(option.typed) for option in options), default=0), _WIDEST_TYPED)
    for option in options:
        screen.write(roster.say(option.label), lead=_entry(option, digits, width) + "  ")


def _grid(screen: Screen, heading: str, options: Sequence[Option], digits: int) -> None:
    entries = [_entry(option, digits, _GRID_TYPED) for option in options]
    across = max(screen.width // entries[0].cell_len, 1)
    screen.write(heading, "dim", lead=Text("  "))
    screen.draw(Text().join(entries[at : at + across]) for at in range(0, len(entries), across))


def tidy(line: str) -> str:
    """In lower case, with single spaces, and with full-width letters and digits as plain ones."""
    return " ".join(unicodedata.normalize("NFKC", line).lower().split())


def read_answer(state: State, line: str) -> str:
    """The steps that a line stands for, in notation. The table judges whether they are legal."""
    face, text = face_of(state.game), tidy(line)
    if state.rolling:
        return face.spell_out_roll(state, text)
    if text.isascii() and text.isdigit():
        return _by_number(face.options(state), text)
    of_that_kind = [move for move in state.moves() if move.verb == text]
    return str(of_that_kind[0]) if len(of_that_kind) == 1 else face.spell_out(state, text)


def _by_number(options: Sequence[Option], digits: str) -> str:
    for option in options:
        if str(option.number) == (digits.lstrip("0") or "0"):
            return "; ".join(map(str, option.moves))
    low, high = options[0].number, options[-1].number
    raise NotationError(Message("terminal.error.number", given=quoted(digits), low=low, high=high))
