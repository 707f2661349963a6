"""Turns a file's bytes into text, however an editor saved them, within stated limits."""

import json
import re
from collections.abc import Iterable
from typing import Any

from torreon.errors import RecordError
from torreon.language import Message, quoted

MAX_RECORD_BYTES = 8_000_000
MAX_VARIANT_BYTES = 64_000
MAX_NESTING = 20

# Possessive, and content with a missing closing quote, so that it reads any text in one pass.
STRING = r'"(?:[^"\\]++|\\.)*+"?'

# After any comments, a variant file begins with a setting. Failing that, it names its game.
_VARIANT = re.compile(
    r"\A(?:\s|#[^\n]*+)*+[^\w\n]{0,3}\w++[^\w\n=]{0,9}=|^[^\w\n]*+game[^\w\n=]*+=",
    re.MULTILINE | re.IGNORECASE,
)


def decode(data: bytes | str, limit: int, errors: str = "strict") -> str:
    if len(data) > limit:
        raise RecordError(Message("error.file.too_large", limit=limit // 1000))
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        raise RecordError(Message("error.file.not_text", offset=error.start + 1)) from None
    # Old Windows tools end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _without_fence(text)
    if not text.strip():
        raise RecordError(Message("error.file.empty"))
    return text


def _without_fence(text: str) -> str:
    """Removes the Markdown fence round text copied from a chat. Lines keep their numbers."""
    opening = re.match(r"\s*+```\w*+ *+(?=\n)", text)
    if opening is None or not text.rstrip().endswith("\n```"):
        return text
    return "\n" * opening[0].count("\n") + text[opening.end() :].rstrip().removesuffix("```")


def check_nesting(text: str) -> None:
    depth = 0
    for bracket in re.finditer(r"[][{}]", re.sub(STRING, "", text)):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            raise RecordError(Message("error.file.too_deep", limit=MAX_NESTING))


def looks_like_variant(text: str) -> bool:
    """A variant file has lines of `key = value`, and a record begins with a brace."""
    return not text.lstrip().startswith("{") and _VARIANT.search(text) is not None


def tidy_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Lower-cases and strips the keys. Two that then clash are refused, so that none is lost."""
    tidy: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in tidy:
            raise RecordError(Message("error.file.key_twice", key=quoted(name)))
        tidy[name] = value
    return tidy
