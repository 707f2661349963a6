"""Reads gettext's PO files.

The standard library reads only compiled catalogues, and this layer may use nothing else.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d+\])?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
# What may follow each keyword. Plural forms follow one another in order.
_NEXT = {"": "msgctxt msgid", "msgctxt": "msgid", "msgid": "msgid_plural msgstr"}


class CatalogueError(Exception):
    """A broken PO file. It is told in English, since the catalogue is what failed."""

    def __init__(self, file: object, line: int, problem: object) -> None:
        super().__init__(file, line, problem)

    def __str__(self) -> str:
        return "{}:{}: {}".format(*self.args)


@dataclass
class Entry:
    line: int
    fuzzy: bool
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """Empty for the header. A context makes another key, joined as gettext joins it."""
        return "\x04".join(
            self.fields[name] for name in ("msgctxt", "msgid") if name in self.fields
        )

    @property
    def forms(self) -> list[str]:
        """The translation, or one for each plural form."""
        return [text for name, text in self.fields.items() if name.startswith("msgstr")]

    def takes(self, keyword: str) -> bool:
        if "msgid_plural" in self.fields:
            return keyword == f"msgstr[{len(self.forms)}]"
        return keyword in _NEXT.get(next(reversed(self.fields), ""), "").split()


def read_po(content: bytes, file: str) -> Iterator[Entry]:
    """Yields the entries of a file in UTF-8. `file` is its name, for errors."""
    entry, fuzzy = Entry(0, False), False
    for number, raw in enumerate(content.splitlines(), 1):
        try:
            line = raw.decode().lstrip("\ufeff").strip()
            if line.startswith("#,"):
                fuzzy |= "fuzzy" in re.split(r"[\s,]+", line)
            elif line.startswith("#~"):  # An obsolete entry takes its flags with it.
                fuzzy = False
            elif line and not line.startswith("#"):
                keyword, text = _read_line(line)
                if keyword in ("msgctxt", "msgid") and (entry.forms or not entry.fields):
                    if entry.forms:
                        yield entry
                    entry, fuzzy = Entry(number, fuzzy), False
                _add(entry, keyword, text)
        except ValueError as error:
            problem = "this is not UTF-8" if isinstance(error, UnicodeError) else error
            raise CatalogueError(file, number, problem) from None
    if entry.forms:
        yield entry
    elif entry.fields:
        raise CatalogueError(file, entry.line, "this entry has no msgstr")


def _read_line(line: str) -> tuple[str | None, str]:
    if not (found := _LINE.fullmatch(line)):
        raise ValueError('expected a keyword and one text in quotes, such as msgstr "text"')
    return found[1], re.sub(r"\\(.)", _unescape, found[2]) if "\\" in line else found[2]


def _unescape(found: re.Match[str]) -> str:
    if found[1] not in _ESCAPES:
        raise ValueError(f"unknown escape {found[0]}")
    return _ESCAPES[found[1]]


def _add(entry: Entry, keyword: str | None, text: str) -> None:
    if keyword and entry.takes(keyword):
        entry.fields[keyword] = text
    elif not keyword and entry.fields:
        entry.fields[next(reversed(entry.fields))] += text
    else:
        raise ValueError(f"{keyword or 'a text'} is out of place here")
