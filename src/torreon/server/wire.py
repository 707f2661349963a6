"""JSON as it goes out."""

from pydantic_core import to_json
from starlette.responses import Response


def encode(value: object) -> str:
    """Four times as fast as the standard library, which spent a fifth of a move's time here."""
    return to_json(value).decode()


def json_response(content: str | bytes) -> Response:
    """For JSON that is already encoded."""
    return Response(content, media_type="application/json")
