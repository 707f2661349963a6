"""What a browser gets at an address that has nothing: the front end, which opens what was meant."""

from html import escape
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse

_PAGE = """\
<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>Torreón</title>
<a href="{address}">Torreón</a>
"""


def opened_in_browser(request: Request) -> bool:
    """Some HTTP libraries also accept HTML, but only browsers ask for XHTML."""
    return request.method == "GET" and "application/xhtml+xml" in request.headers.get("accept", "")


def wrong_address_page(request: Request) -> HTMLResponse:
    """Puts the path after a `#`, which a chat program may have dropped or encoded."""
    path: str = request.scope["path"]
    # Relative, because a proxy may have stripped a prefix.
    root = "./" + "../" * (path.count("/") - 1)
    meant = quote(path.rpartition("#")[2], safe="/?&=")
    query = quote(request.scope["query_string"], safe="&=%+")
    address = f"{root}#{meant}?{query}" if query else f"{root}#{meant}"
    return HTMLResponse(_PAGE.format(address=escape(address)), 404)
