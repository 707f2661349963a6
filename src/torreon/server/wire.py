"""Reads and writes JSON, with Pydantic's parser and serialiser."""

import json
from typing import Any

from pydantic_core import from_json, to_json
from starlette.responses import Response

from torreon.language import printable
from torreon.server.errors import refusal


def encode(value: object, ascii_only: bool = False) -> bytes:
    return to_json(value, ensure_ascii=ascii_only, inf_nan_mode="null")


def decode(data: str | bytes) -> Any:
    """Parses a client's JSON. A lone surrogate is refused, since no answer could repeat it."""
    try:
        return from_json(data if isinstance(data, str) else data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError:
        raise refusal(400, "unreadable") from None
    except ValueError as error:
        raise refusal(422, "invalid_json", reason=printable(str(error))) from None


def json_response(encoded: bytes) -> Response:
    return Response(encoded, media_type="application/json")
