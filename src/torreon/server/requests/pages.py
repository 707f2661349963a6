"""Serves the page: `index.html`, its bundle, and the lobby and words that it starts from."""

import hashlib
import mimetypes
from functools import cache
from html import escape
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from torreon.language import LANGUAGES, catalogue, match_language
from torreon.language.folders import ENGLISH
from torreon.server.errors import refusal
from torreon.server.options import Options
from torreon.server.wire import encode
from torreon.table import lobby

WEB = Path(__file__).parents[2] / "web"
FEATURES = ("coach", "household", "kit", "lab", "learn", "online", "solving")

_PICTURE = "icons/512.png"
_MOST_LANGUAGES = 10
_IMMUTABLE = "public, max-age=31536000, immutable"


def pages(options: Options) -> ASGIApp:
    """The application that answers every address outside the API."""

    async def front_page(request: Request) -> Response:
        return _front_page(request, options)

    # Windows takes types from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    routes = [
        Route("/", front_page),
        Route("/index.html", front_page),
        Route("/data/{name:path}.json", _data_file),
        Route(f"/{_PICTURE}", _preview_picture),
        Mount("/assets", _HashedFiles(directory=WEB / "assets")),
    ]
    router = Router(routes, redirect_slashes=False, default=_no_page)
    # Level 4 takes half the time of level 6, for 5% more bytes.
    return GZipMiddleware(router, compresslevel=4)


class _HashedFiles(StaticFiles):
    """A file's name holds a hash of its content, so a browser never needs to ask again."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = super().__call__ if scope["type"] == "http" else _no_page
        await serve(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = _IMMUTABLE
        return response


def _front_page(request: Request, options: Options) -> Response:
    site, version = options.public_url or str(request.base_url), _data_version()
    # Without these hints, the script would ask for each file in a round trip of its own.
    preloads = "".join(
        f'<link rel="preload" href="data/{name}.json?v={version}" as="fetch" crossorigin>'
        for name in ("games", f"words/{_likely_language(request)}")
    )
    public = '<meta name="torreon-public" content="true">' if options.public else ""
    head = f'<meta name="torreon-data-version" content="{version}">{public}{preloads}</head>'
    page = (WEB / "index.html").read_text(encoding="utf-8").replace("</head>", head)
    # A chat program's preview of a link needs the picture's whole address.
    page = page.replace(f'content="{_PICTURE}"', f'content="{escape(site)}{_PICTURE}"')
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


def _likely_language(request: Request) -> str:
    asked = request.headers.get("accept-language", "").split(",", _MOST_LANGUAGES)
    codes = (match_language(each.partition(";")[0].strip()) for each in asked)
    return next(filter(None, codes), ENGLISH)


async def _data_file(request: Request) -> Response:
    content = _data_files().get(request.path_params["name"])
    if content is None:
        raise refusal(404, "no_page")
    current = request.query_params.get("v") == _data_version()
    headers = {"Cache-Control": _IMMUTABLE if current else "no-store"}
    return Response(content, headers=headers, media_type="application/json")


@cache
def _data_files() -> dict[str, bytes]:
    """Builds the lobby and the words, which vary with the house rules and languages installed."""
    words = {f"words/{code}": catalogue(code).to_json() for code in LANGUAGES}
    files = {"games": lobby.games(list(FEATURES)), **words}
    return {name: encode(content) for name, content in files.items()}


@cache
def _data_version() -> str:
    return hashlib.sha256(b"".join(_data_files().values())).hexdigest()[:12]


async def _preview_picture(request: Request) -> Response:
    return FileResponse(WEB.parent / "site" / _PICTURE, media_type="image/png")


async def _no_page(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        raise refusal(404, "no_page")
    await WebSocketClose()(scope, receive, send)
