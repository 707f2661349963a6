"""Something to be said, not yet in any language."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias, TypedDict

Param: TypeAlias = "int | str | Message | tuple[Param, ...]"

SEAT_KEY = "seat"
LANGUAGES_KEY = "notation.in_languages"
_QUOTE_LENGTH = 60
# These reorder the text around them, so a name could disguise the line that it stands in.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class MessageJson(TypedDict):
    key: str
    params: dict[str, int | str | MessageJson | list[Any]]


class Message:
    """A catalogue key and the values of its placeholders. `count` picks the plural form."""

    __slots__ = ("_json", "key", "params")

    def __init__(self, key: str, /, **params: Param) -> None:
        self.key = key
        self.params = params
        self._json: MessageJson | None = None

    def to_json(self) -> MessageJson:
        """Returns the JSON form, which is cached and shared: do not change it."""
        if self._json is None:
            params = {name: _param_to_json(value) for name, value in self.params.items()}
            self._json = {"key": self.key, "params": params}
        return self._json

    @classmethod
    def from_json(cls, fields: MessageJson) -> Message:
        params = {name: _param_from_json(value) for name, value in fields["params"].items()}
        return cls(fields["key"], **params)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.key, self.params) == (other.key, other.params)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.params!r})"


def _param_to_json(value: Param) -> int | str | MessageJson | list[Any]:
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, tuple):
        return [_param_to_json(item) for item in value]
    return value


def _param_from_json(value: int | str | MessageJson | list[Any]) -> Param:
    if isinstance(value, dict):
        return Message.from_json(value)
    if isinstance(value, list):
        return tuple(map(_param_from_json, value))
    return value


@lru_cache(maxsize=64, typed=True)
def seat_name(seat: int) -> Message:
    """Stands for whoever sits in a seat: an interface that knows the players says their name."""
    return Message(SEAT_KEY, number=seat)


def in_languages(texts: Mapping[str, Message]) -> Message:
    """Stands for a user's texts, by language code. Other languages get English, or the first."""
    by_code = {code.lower().replace("-", "_"): text for code, text in texts.items()}
    fallback = by_code.get("en") or next(iter(texts.values()))
    return Message(LANGUAGES_KEY, **{**by_code, "text": fallback})


def printable(text: str) -> str:
    """Escapes every character that could control a terminal or reorder a line."""
    return "".join(ascii(char)[1:-1] if _steers(char) else char for char in text)


def quoted(value: object) -> str:
    """Makes a user's input safe and short enough to repeat in a message."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        text = "…"
    if len(text) > _QUOTE_LENGTH:
        text = text[:_QUOTE_LENGTH] + "…"
    return printable(text)


def _steers(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_OVERRIDES
