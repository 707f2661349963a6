"""JSON as it goes out."""

import json

from fastapi import Response

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def json_response(content: str | bytes) -> Response:
    """For JSON that is already encoded."""
    return Response(content, media_type="application/json")
