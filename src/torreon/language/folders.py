"""A language is a folder of PO files, `catalogues/CODE/`, in any part of this package."""

import gettext
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from torreon.language.po import CatalogueError, Entry, read_po

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

Entries = dict[str, list[str]]


@dataclass(frozen=True)
class Plurals:
    """A `Plural-Forms` header. `table` has the form for each count below 200, for the browser."""

    forms: int
    table: tuple[int, ...]
    form: Callable[[int], int] = field(compare=False)


def read_plurals(header: str) -> Plurals:
    """Reads the value of `Plural-Forms`. Raises ValueError."""
    if found := re.fullmatch(r"\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+);?\s*", header):
        with suppress(ValueError, ZeroDivisionError):
            forms, form = int(found[1]), gettext.c2py(found[2])
            table = tuple(map(form, range(200)))
            if all(0 <= index < forms for index in table):
                return Plurals(forms, table, form)
    raise ValueError("Plural-Forms must pick a form for every n, as nplurals=2; plural=(n != 1);")


ENGLISH_PLURALS = read_plurals("nplurals=2; plural=(n != 1);")


@cache
def find_files(roots: tuple[str, ...]) -> dict[str, list[Path]]:
    """Lists each language's files, English first."""
    found: dict[str, list[Path]] = {ENGLISH: []}
    for root in roots:
        # An editor's or a file manager's hidden files are no part of it.
        for file in sorted(Path(root).glob("catalogues/[!.]*/[!.]*.po")):
            found.setdefault(file.parent.name, []).append(file)
    return found


def read_files(files: list[Path], english: Entries) -> tuple[Entries, Plurals]:
    """Reads a language's entries and plural rule. An entry may use only English's placeholders."""
    read = [(file, entry) for file in files for entry in read_po(file.read_bytes(), str(file))]
    headers: dict[str, Plurals] = {}
    entries: Entries = {}
    # Headers come first, because the other entries are checked against them.
    for file, entry in sorted(read, key=lambda pair: bool(pair[1].key)):
        try:
            if not entry.key:
                _add_header(headers, entry)
            elif all(entry.forms) and not entry.fuzzy:
                if entry.key in entries:
                    raise ValueError(f"{entry.key} is translated twice")
                _check(entry, next(iter(headers.values()), ENGLISH_PLURALS), english)
                entries[entry.key] = entry.forms
        except ValueError as error:
            raise CatalogueError(file, entry.line, error) from None
    return entries, next(iter(headers.values()), ENGLISH_PLURALS)


def _add_header(headers: dict[str, Plurals], entry: Entry) -> None:
    found = re.search(r"^Plural-Forms:(.*)", entry.forms[0], re.MULTILINE | re.IGNORECASE)
    if found and found[1] not in headers:
        headers[found[1]] = read_plurals(found[1])
        if len(set(headers.values())) > 1:
            raise ValueError("Plural-Forms differs from that of the language's other files")


def _check(entry: Entry, plurals: Plurals, english: Entries) -> None:
    if "msgid_plural" in entry.fields and len(entry.forms) != plurals.forms:
        raise ValueError(f"Plural-Forms asks for {plurals.forms} forms of {entry.key}")
    if original := english.get(entry.key):
        known = {*_placeholders(original), *(["count"] if len(original) > 1 else [])}
        if unknown := set(_placeholders(entry.forms)) - known:
            raise ValueError(f"the English of {entry.key} has no gap {{{min(unknown)}}}")


def _placeholders(forms: list[str]) -> list[str]:
    return [name for form in forms for name in PLACEHOLDER.findall(form)]
