"""One catalogue a language, with English wherever it has no translation."""

import locale
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from torreon.json_types import Json
from torreon.language.folders import (
    ENGLISH,
    ENGLISH_PLURALS,
    PLACEHOLDER,
    Entries,
    Plurals,
    find_files,
    read_files,
)
from torreon.language.message import LANGUAGES_KEY, SEAT_KEY, Message, Param
from torreon.language.numbers import NUMBER_KEY
from torreon.language.po import read_po


class Catalogue:
    """The words of one language."""

    def __init__(self, language: str, own: Entries, plurals: Plurals, english: Entries) -> None:
        self.language = language
        self.name = own.get("language.name", [language])[0]
        self.entries = english | own
        self.untranslated = english.keys() - own.keys()
        self._plurals = plurals

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.say(Message(key, **params))

    def say(self, message: Message, names: Sequence[str] = ()) -> str:
        """Puts a message into words. `names` are the players' names, in seat order."""
        number = message.params.get("number")
        if message.key == SEAT_KEY and isinstance(number, int) and 0 < number <= len(names):
            return names[number - 1]
        values = {name: self._fill(value, names) for name, value in message.params.items()}
        if message.key == LANGUAGES_KEY and self.language.lower() in values:
            return values[self.language.lower()]
        if message.key == NUMBER_KEY:
            marks = {".": self("format.decimal_mark"), ",": self("format.thousands_mark")}
            return values["digits"].translate(str.maketrans(marks))
        return PLACEHOLDER.sub(lambda found: values[found[1]], self._form(message))

    def to_json(self) -> Json:
        """Returns the entries, for the browser. As in a PO file, the empty key holds the header."""
        return {
            "": {"plural": self._plurals.table, "untranslated": sorted(self.untranslated)},
            **self.entries,
        }

    def _form(self, message: Message) -> str:
        forms, count = self.entries[message.key], message.params.get("count")
        if len(forms) == 1 or not isinstance(count, int):
            return forms[-1]
        plurals = ENGLISH_PLURALS if message.key in self.untranslated else self._plurals
        return forms[plurals.form(abs(count))]

    def _fill(self, value: Param, names: Sequence[str]) -> str:
        if isinstance(value, Message):
            return self.say(value, names)
        if isinstance(value, tuple):
            return ", ".join(self._fill(item, names) for item in value)
        return str(value)


class _Languages(Mapping[str, str]):
    """Each language's name for itself, by its code. Only asking for a name reads a catalogue."""

    def __getitem__(self, code: str) -> str:
        return catalogue(code).name

    def __iter__(self) -> Iterator[str]:
        return iter(find_files(_roots()))

    def __contains__(self, code: object) -> bool:
        return code in find_files(_roots())

    def __len__(self) -> int:
        return len(find_files(_roots()))


LANGUAGES = _Languages()


def catalogue(language: str = ENGLISH) -> Catalogue:
    return _load(language, _roots())


@cache
def _load(language: str, roots: tuple[str, ...]) -> Catalogue:
    english = {} if language == ENGLISH else _load(ENGLISH, roots).entries
    return Catalogue(language, *read_files(find_files(roots)[language], english), english)


def translations(key: str) -> Iterator[str]:
    """Yields a key's text in every language, much faster than loading their catalogues."""
    for file in chain.from_iterable(find_files(_roots()).values()):
        if f'"{key}"'.encode() in (content := file.read_bytes()):
            for entry in read_po(content, str(file)):
                if entry.key == key:
                    yield from entry.forms


def _roots() -> tuple[str, ...]:
    return tuple(sys.modules["torreon.language"].__path__)


def match_language(name: str) -> str | None:
    """Finds the language for a locale such as pt_BR.UTF-8: the regional one, or else `pt`."""
    codes = {code.lower().replace("-", "_"): code for code in LANGUAGES}
    parts = re.split("[-_.@]", name.strip().lower())
    return codes.get("_".join(parts[:2])) or codes.get(parts[0])


def user_language() -> str:
    """Returns the language of the user's locale if it has a catalogue, or else English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            names = wanted.split(":")
            break
    else:
        # Windows sets none of those variables, and names its locales like "Spanish_Spain".
        system = locale.getlocale()[0] or ""
        names = [system, locale.normalize(system.partition("_")[0])]
    return next(filter(None, map(match_language, names)), ENGLISH)
