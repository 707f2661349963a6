"""Variant files: TOML with a game's name, and its settings as keys."""

import json
import re
import tomllib
from dataclasses import dataclass

from torreon.engine import Game, find_game
from torreon.engine.settings import HOUSE, by_setting_name
from torreon.errors import RecordError
from torreon.language import Message, quoted
from torreon.records.text import (
    MAX_NESTING,
    MAX_VARIANT_BYTES,
    check_nesting,
    decode,
    looks_like_variant,
    tidy_keys,
)

# Each dot of a key nests a table, and the parser's work grows with the square of their number.
_KEY_PART = r""" *+(?:[\w-]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+') *+"""
_DEEP_KEY = re.compile(rf"(?:^|(?<=[\[{{,]))(?:{_KEY_PART}\.){{{MAX_NESTING}}}", re.MULTILINE)


@dataclass(frozen=True)
class Variant:
    """A variant file's contents. They are checked later, since a flag may override them."""

    kind: type[Game]
    settings: dict[str, object]

    def game(self) -> Game:
        return self.kind(self.settings)


def read_variant(data: bytes | str) -> Variant:
    # Every name and value is ASCII, so a comment in some other encoding does no harm.
    text = decode(data, MAX_VARIANT_BYTES, errors="replace")
    if "\ufffd" in text and not looks_like_variant(text):
        raise RecordError(Message("error.variant.other_file"))
    check_nesting(text)
    fields = tidy_keys(_load_toml(text).items())
    if "game" not in fields:
        raise RecordError(Message("error.file.missing", key="game"))
    kind = find_game(fields.pop("game"))
    return Variant(kind, by_setting_name(kind.declared, fields))


def _load_toml(text: str) -> dict[str, object]:
    # Word processors put in curly quotes and odd spaces.
    plain = re.sub(r"[^\S\n]|\u200b", " ", re.sub("[“”«»‘’]", '"', text.lower()))
    if _DEEP_KEY.search(plain):
        raise RecordError(Message("error.file.too_deep", limit=MAX_NESTING))
    try:
        return tomllib.loads(plain)
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        problem = Message("error.variant.not_toml", line=line, text=quoted(lines[line - 1].strip()))
        raise RecordError(problem) from None
    except RecursionError:
        raise RecordError(Message("error.file.too_deep", limit=MAX_NESTING)) from None
    except ValueError:
        raise RecordError(Message("error.file.huge_number")) from None


def variant_text(game: Game) -> str:
    fields: dict[str, object] = {"game": game.name, **game.changes()}
    if game.house:
        fields[HOUSE] = game.house.names.split(",")
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())
