"""The front page, with the title and picture that a chat program shows for a link to it."""

from html import escape
from pathlib import Path
from zlib import crc32

from fastapi import APIRouter, Request
from starlette.responses import FileResponse, HTMLResponse, Response

from torreon.server.requests.context import TheRegistry
from torreon.server.requests.pages import WEB

router = APIRouter(include_in_schema=False)

_PICTURE = "icons/512.png"


@router.api_route("/", methods=["GET", "HEAD"])
async def front_page(request: Request, registry: TheRegistry) -> Response:
    """A preview needs its picture's whole address."""
    site = registry.options.public_url or str(request.base_url)
    page = (WEB / "index.html").read_text(encoding="utf-8")
    page = page.replace(f'content="{_PICTURE}"', f'content="{escape(site)}{_PICTURE}"')
    headers = {"Cache-Control": "no-cache", "ETag": f'"{crc32(page.encode()):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return HTMLResponse(page, headers=headers)


@router.api_route(f"/{_PICTURE}", methods=["GET", "HEAD"])
async def preview_picture() -> FileResponse:
    return FileResponse(Path(__file__).parents[2] / "site" / _PICTURE, media_type="image/png")
