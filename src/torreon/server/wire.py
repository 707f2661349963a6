"""JSON as it goes out."""

import json

import msgspec
from pydantic_core import to_jsonable_python
from starlette.responses import Response

# The hook takes what msgspec does not know, such as NumPy's floats.
_to_json = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


def encode(value: object) -> str:
    """Many times as fast as the standard library, which spent a fifth of a move's time here."""
    try:
        return _to_json(value).decode()
    except UnicodeEncodeError:  # Half of a surrogate pair, which JSON can hold and UTF-8 cannot.
        return json.dumps(value, separators=(",", ":"), default=to_jsonable_python)


def json_response(content: str | bytes) -> Response:
    """For JSON that is already encoded."""
    return Response(content, media_type="application/json")
