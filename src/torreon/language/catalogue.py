"""One catalogue a language: the PO files in its folder, one file a topic."""

from __future__ import annotations

import locale
import os
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from torreon.language.message import SEAT_KEY, Message, Param
from torreon.language.po import Entries, read_po

LANGUAGES = ("en", "es")


class Catalogue:
    """The words of one language."""

    def __init__(self, language: str, entries: Entries) -> None:
        self.language = language
        self.entries = entries

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.say(Message(key, **params))

    def say(self, message: Message, names: Sequence[str] = ()) -> str:
        """The message in words. `names` are the players' names, in seat order."""
        number = message.params.get("number")
        if message.key == SEAT_KEY and isinstance(number, int) and 0 < number <= len(names):
            return names[number - 1]
        forms = self.entries[message.key]
        form = forms[0] if message.params.get("count") == 1 else forms[-1]
        gaps = {name: self._fill(value, names) for name, value in message.params.items()}
        return form.format_map(gaps)

    def _fill(self, value: Param, names: Sequence[str]) -> str:
        if isinstance(value, Message):
            return self.say(value, names)
        if isinstance(value, tuple):
            return ", ".join(self._fill(item, names) for item in value)
        return str(value)


@cache
def catalogue(language: str = "en") -> Catalogue:
    entries: Entries = {}
    for topic in (files("torreon.language") / "catalogues" / language).iterdir():
        if topic.name.endswith(".po"):
            entries.update(read_po(topic.read_text(encoding="utf-8")))
    return Catalogue(language, entries)


def user_language() -> str:
    """The language of the user's locale if we speak it, or else English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            codes = (name[:2].lower() for name in wanted.split(":"))
            return next((code for code in codes if code in LANGUAGES), "en")
    # Windows sets none of those variables, and names its locales like "Spanish_Spain".
    system = locale.getlocale()[0] or ""
    return "es" if system.lower().startswith(("es_", "spanish")) else "en"
