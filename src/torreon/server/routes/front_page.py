"""The front page, with the title and picture that a chat program shows for a link to it."""

from html import escape
from pathlib import Path

from fastapi import APIRouter, Request
from starlette.responses import FileResponse, Response

from torreon.language import match_language
from torreon.language.folders import ENGLISH
from torreon.server.bundle.latest import latest_bundle
from torreon.server.requests.context import TheRegistry
from torreon.server.requests.pages import revalidated

router = APIRouter(include_in_schema=False)

_PICTURE = "icons/512.png"
_MOST_LANGUAGES = 10
# A month. `kept-page.js` asks about it before anything is drawn.
_KEPT = "private, max-age=2592000"


@router.api_route("/index.html", methods=["GET", "HEAD"])
@router.api_route("/", methods=["GET", "HEAD"])
async def front_page(request: Request, registry: TheRegistry) -> Response:
    """A preview needs its picture's whole address."""
    site = registry.options.public_url or str(request.base_url)
    bundle = await latest_bundle.get()
    page = bundle.page.replace(f'content="{_PICTURE}"', f'content="{escape(site)}{_PICTURE}"')
    # The script would ask for its words only once it had arrived, a round trip later.
    words = f"v/{bundle.version}/api/words/{_likely_language(request)}.json"
    preload = f'<link rel="preload" href="{words}" as="fetch" crossorigin>'
    page = page.replace("</head>", f"{preload}</head>")
    answer = revalidated(request, page.encode(), "text/html")
    answer.headers["Cache-Control"] = _KEPT
    return answer


def _likely_language(request: Request) -> str:
    asked = request.headers.get("accept-language", "").split(",", _MOST_LANGUAGES)
    codes = (match_language(each.partition(";")[0].strip()) for each in asked)
    return next(filter(None, codes), ENGLISH)


@router.api_route(f"/{_PICTURE}", methods=["GET", "HEAD"])
async def preview_picture() -> FileResponse:
    return FileResponse(Path(__file__).parents[2] / "site" / _PICTURE, media_type="image/png")
