"""JSON as it comes and goes."""

import json

import msgspec
from pydantic_core import to_jsonable_python
from starlette.responses import Response

# The hook takes what msgspec does not know, such as NumPy's floats.
_to_json = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


def encode(value: object) -> bytes:
    """Many times as fast as the standard library, which spent a fifth of a move's time here."""
    try:
        return _to_json(value)
    except UnicodeEncodeError:  # Half of a surrogate pair, which JSON can hold and UTF-8 cannot.
        return _escaped(value).encode()


def encode_as_ascii(value: object) -> str:
    """For a database, which may have any encoding."""
    encoded = encode(value)
    return encoded.decode() if encoded.isascii() else _escaped(value)


def decode(data: str | bytes) -> object:
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError:  # It refuses some of what the standard library reads.
        return json.loads(data)


def _escaped(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=to_jsonable_python)


def json_response(content: bytes) -> Response:
    """For JSON that is already encoded."""
    return Response(content, media_type="application/json")
