"""Files as release 0.1 wrote them. Every later release must read them, so never edit one."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
RECORDS = ("three-towers.json", "towers.json", "unfinished.json", "counted.json")


def text(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def altered(name, **changes):
    return json.dumps(json.loads(text(name)) | changes)


# The ways in which editors, chats and people save the same text.
SPELLINGS = {
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "ctrl-z": lambda text: f"{text}\x1a".encode(),
    "upper case": lambda text: text.upper().encode(),
    "spaces": lambda text: text.replace(" ", " \t ").replace('"', '" ').encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "markdown fence": lambda text: f"\n```text\n{text}```\n".encode(),
}
