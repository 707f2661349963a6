"""The language of this run, and what commands print with it."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Sequence
from contextvars import ContextVar

from torreon.errors import SettingsError, unknown
from torreon.language import LANGUAGES, Catalogue, Message, catalogue, match_language, user_language

_language = ContextVar("language", default="en")

_LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "«": '"', "»": '"', "’": "'", "‘": "'", "¿": "", "¡": ""}
    | {"–": "-", "—": "-", "−": "-", "·": "-", "×": "x", "≤": "<=", "≥": ">=", "±": "+/-"}
)


def words() -> Catalogue:
    """Returns the catalogue that `--lang` or the locale chose."""
    return catalogue(_language.get())


def complain(message: Message) -> None:
    print(words()("cli.error", problem=message), file=sys.stderr)


def warn(message: Message) -> None:
    print(words()("cli.note", note=message), file=sys.stderr)


def print_json(value: object) -> None:
    """Prints JSON in ASCII, so that no terminal's encoding can alter it."""
    print(json.dumps(value, indent=2))


def take_language(arguments: Sequence[str]) -> list[str]:
    """Obeys and removes `--lang`, wherever it stands: help and usage errors need it first."""
    _language.set(user_language())
    kept: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        option, equals, value = argument.partition("=")
        if argument == "--":
            kept += [argument, *remaining]
        elif option == "--lang":
            _language.set(_read_language(value if equals else next(remaining, None)))
        else:
            kept.append(argument)
    return kept


def _read_language(given: str | None) -> str:
    if given is None:
        raise SettingsError(Message("cli.usage.needs_value", name="--lang"))
    # A locale's name, such as es_ES.UTF-8, will do.
    if not (code := match_language(given)):
        raise SettingsError(unknown("language", given, LANGUAGES))
    return code


def tolerate_any_encoding() -> None:
    """Keeps output readable on a terminal that lacks some of its characters."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest"),
        (sys.stderr, "nearest"),
    ):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_LOOKALIKES)
    letters = unicodedata.normalize("NFKD", lacking)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end
