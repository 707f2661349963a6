"""The browser's files."""

import mimetypes
from pathlib import Path
from zlib import crc32

from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from torreon.server.errors import refusal

WEB = Path(__file__).parents[2] / "web"

# Windows takes types from its registry, where they are often wrong, and then modules do not load.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def features() -> list[str]:
    return sorted(entry.parent.name for entry in WEB.glob("js/features/*/index.js"))


def revalidated(request: Request, content: bytes, kind: str) -> Response:
    """An answer that a browser keeps, but asks about before each use."""
    headers = {"Cache-Control": "no-cache", "ETag": f'"{crc32(content):x}"'}
    # A proxy that compresses marks the tag as weak.
    if request.headers.get("if-none-match", "").removeprefix("W/") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=kind)


class Pages(StaticFiles):
    """The files at their plain addresses. The page itself uses those of `routes/bundle.py`."""

    def __init__(self) -> None:
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)
        super().__init__(directory=WEB if WEB.is_dir() else None, html=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await serve(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if Path(path).parts[:1] == ("api",):
            raise refusal(404, "no_page")
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response
