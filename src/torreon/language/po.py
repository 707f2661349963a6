"""Reads gettext's PO files.

The standard library reads only compiled catalogues, and this layer may use nothing else.
"""

import json

Entries = dict[str, list[str]]


def read_po(text: str) -> Entries:
    """Each msgid with its translations: one, or one for each plural form."""
    fields: list[tuple[str, list[str]]] = []
    for line in map(str.strip, text.split("\n")):
        if line.startswith('"'):
            fields[-1][1].append(json.loads(line))
        elif line and not line.startswith("#"):
            keyword, _, string = line.partition(" ")
            fields.append((keyword, [json.loads(string)]))

    entries: Entries = {}
    forms: list[str] = []
    for keyword, pieces in fields:
        if keyword == "msgid":
            forms = entries["".join(pieces)] = []
        elif keyword.startswith("msgstr"):
            forms.append("".join(pieces))
    entries.pop("", None)  # The header.
    return entries
