"""Offers the legal moves, and reads an answer as a command for the table."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from torreon.engine import Game, State
from torreon.engine.display import display_of
from torreon.engine.house.state import HouseState
from torreon.engine.series import as_command
from torreon.errors import NotationError
from torreon.language import Message, quoted
from torreon.terminal.presenter import Option, Presenter, presenter_of
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen

# A longer menu would push the board off the screen, so its moves share lines.
_LONGEST_LIST = 10
_WIDEST_TYPED = 14
_GRID_TYPED = 13


def show_menu(screen: Screen, roster: Roster, state: State) -> None:
    presenter = presenter_of(state.game)
    if state.rolling:
        screen.write(roster.say(presenter.roll_question(state)))
        return
    usual = _usual(state)
    screen.write(roster.say((presenter if usual.moves() else Presenter()).question(usual)))
    options = menu_options(state)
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
            _grid(screen, roster.say(_heading(state.game, verb)), kind, digits)


def menu_options(state: State) -> list[Option]:
    """Lists the game's own options, and then the moves that house rules add."""
    usual = _usual(state)
    options = presenter_of(state.game).options(usual) if usual.moves() else []
    added = [move for move in state.moves() if move not in usual.moves()]
    first = options[-1].number + 1 if options else 1
    numbers = list(range(first, first + len(added)))
    own_numbers = sorted({move.number for move in added if move.number is not None})
    if not options and own_numbers == [move.number for move in added]:
        numbers = own_numbers  # So that `5` and `keep 5` are the same.
    return options + [
        Option(number, str(move), display_of(state).offer(state, move), (move,))
        for number, move in zip(numbers, added, strict=True)
    ]


def _usual(state: State) -> State:
    """Hides the moves that house rules add, since a presenter knows only its game's own."""
    return state.only_usual_moves() if isinstance(state, HouseState) else state


def _heading(game: Game, verb: str) -> Message:
    added_by = [known for known in game.house_rules if verb in known.verbs]
    return added_by[0].text if added_by else presenter_of(game).heading(verb)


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
    """Lower-cases a line, collapses its spaces, and makes full-width characters plain."""
    return " ".join(unicodedata.normalize("NFKC", line).lower().split())


def read_answer(state: State, line: str) -> str:
    """Turns a typed line into steps in notation. The table judges whether they are legal."""
    presenter, text = presenter_of(state.game), tidy(line)
    if state.rolling:
        return presenter.spell_out_roll(state, text)
    if text.isascii() and text.isdigit():
        return _by_number(menu_options(state), text)
    of_that_kind = [move for move in state.moves() if move.verb == text]
    if len(of_that_kind) == 1:
        return str(of_that_kind[0])
    usual = _usual(state)
    return presenter.spell_out(usual, text) if usual.moves() else text


def _by_number(options: Sequence[Option], digits: str) -> str:
    for option in options:
        if str(option.number) == (digits.lstrip("0") or "0"):
            return as_command(option.moves)
    low, high = options[0].number, options[-1].number
    raise NotationError(Message("terminal.error.number", given=quoted(digits), low=low, high=high))
