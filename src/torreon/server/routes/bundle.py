"""The page's files, at addresses that hold their version and so can be kept for good."""

import mimetypes
import re

from fastapi import APIRouter, Request, Response

from torreon.server.bundle.build import FIRST, LATER
from torreon.server.bundle.latest import latest_bundle
from torreon.server.errors import refusal
from torreon.server.requests.pages import revalidated

router = APIRouter(include_in_schema=False)

_FOR_GOOD = "public, max-age=31536000, immutable"
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")


@router.api_route("/v/{version}/{name:path}", methods=["GET", "HEAD"])
async def versioned_file(version: str, name: str, request: Request) -> Response:
    """A page from before an upgrade gets today's pictures and words, but never today's code."""
    bundle = await latest_bundle.get(version)
    current = version == bundle.version
    if name not in bundle.files or (name in (FIRST, LATER) and not current):
        raise refusal(404, "no_page")
    file = bundle.files[name]
    headers = {"Cache-Control": _FOR_GOOD if current else "no-store", "Vary": "Accept-Encoding"}
    content = file.plain
    if _TAKES_GZIP.search(request.headers.get("accept-encoding", "")):
        content, headers["Content-Encoding"] = file.compressed, "gzip"
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])


@router.api_route("/js/{path:path}", methods=["GET", "HEAD"])
async def running_module(path: str, request: Request) -> Response:
    """Importing a module by its own address, as from the console, gives the one that is running."""
    bundle, name = await latest_bundle.get(), f"js/{path}"
    if name not in bundle.files:
        raise refusal(404, "no_page")
    if name not in bundle.exports:
        kind = mimetypes.guess_type(name)[0] or "text/plain"
        return revalidated(request, bundle.files[name].plain, kind)
    first = f"{'../' * name.count('/')}v/{bundle.version}/{FIRST}"
    lines = [f'import {{ load as $load }} from "{first}";', f'const $ = await $load("{name}");']
    lines += [
        "export default $.default;" if each == "default" else f"export const {each} = $.{each};"
        for each in bundle.exports[name]
    ]
    return revalidated(request, "\n".join(lines).encode(), "text/javascript")
