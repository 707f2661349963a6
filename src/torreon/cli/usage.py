"""Puts Typer's complaints about a command line into the user's language."""

import re

import typer

from torreon.errors import SettingsError
from torreon.language import Message, printable, quoted

_INVALID = r"Invalid value for '(?P<name>.*?)': .*?"
# Typer's sentences have no catalogue, so they are recognised. Any other is passed on in English.
_SENTENCES = {
    r"No such option: (?P<name>.*?) \(Possible options: (?P<guess>.*)\)": "option_guess",
    r"No such option: (?P<name>.*)": "option",
    r"Missing (?:argument|option) '(?P<name>.*?)'": "missing",
    r"Option '(?P<name>.*?)' requires": "needs_value",
    r"Option '(?P<name>.*?)' does not take": "takes_no_value",
    r"Got unexpected extra argument\S* \((?P<text>.*)\)": "extra",
    _INVALID + "valid integer": "whole_number",
    _INVALID + "valid number": "number",
    _INVALID + r"less than or equal to (?P<limit>\S+)": "at_most",
    _INVALID + r"greater than or equal to (?P<limit>\S+)": "at_least",
    _INVALID + r"'(?P<text>.*)' is not one of (?P<names>.*)\.": "choice",
    _INVALID + "is not readable": "unreadable",
}


def usage_error(error: typer.TyperException, command: str) -> SettingsError:
    return SettingsError(Message("cli.usage", problem=_problem(error), command=command))


def _problem(error: typer.TyperException) -> Message | str:
    english = error.format_message()
    for pattern, key in _SENTENCES.items():
        if found := re.match(pattern, english, re.DOTALL):
            gaps = {name: quoted(text) for name, text in found.groupdict().items()}
            return Message(f"cli.usage.{key}", **gaps)
    return printable(english)
