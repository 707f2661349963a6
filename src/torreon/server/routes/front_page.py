"""The front page, with the title and picture that a chat program shows for a link to it."""

from html import escape
from pathlib import Path

from fastapi import APIRouter, Request
from starlette.responses import FileResponse, Response

from torreon.server.bundle.latest import latest_bundle
from torreon.server.requests.context import TheRegistry
from torreon.server.requests.pages import revalidated

router = APIRouter(include_in_schema=False)

_PICTURE = "icons/512.png"


@router.api_route("/index.html", methods=["GET", "HEAD"])
@router.api_route("/", methods=["GET", "HEAD"])
async def front_page(request: Request, registry: TheRegistry) -> Response:
    """A preview needs its picture's whole address."""
    site = registry.options.public_url or str(request.base_url)
    page = (await latest_bundle.get()).page
    page = page.replace(f'content="{_PICTURE}"', f'content="{escape(site)}{_PICTURE}"')
    return revalidated(request, page.encode(), "text/html")


@router.api_route(f"/{_PICTURE}", methods=["GET", "HEAD"])
async def preview_picture() -> FileResponse:
    return FileResponse(Path(__file__).parents[2] / "site" / _PICTURE, media_type="image/png")
