"""Turns every error into a response: JSON of one shape, or a page for a browser that is lost."""

from html import escape
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import HTMLResponse

from torreon.errors import TorreonError
from torreon.server.errors import CLIENT_LEFT, error_response, refusal, status_of
from torreon.server.requests.models import first_problem

_BY_STATUS = {404: "no_page", 405: "method"}
_PAGE = """\
<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>Torreón</title>
<a href="{address}">Torreón</a>
"""


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(TorreonError)
    async def refused(request: Request, error: TorreonError) -> Response:
        if status_of(error) == 404 and opened_in_browser(request):
            return wrong_address_page(request)
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return error_response(first_problem(error.errors()))

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, TorreonError):  # Raised while the body was being read.
            return error_response(error.__cause__)
        if error.status_code in _BY_STATUS and opened_in_browser(request):
            return wrong_address_page(request)
        name = _BY_STATUS.get(error.status_code, "unreadable")
        response = error_response(refusal(error.status_code, name))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(ClientDisconnect)
    async def left(request: Request, error: ClientDisconnect) -> Response:
        return error_response(refusal(CLIENT_LEFT, "left"))

    @app.exception_handler(Exception)
    async def broken(request: Request, error: Exception) -> Response:
        return error_response(refusal(500, "internal"))


def opened_in_browser(request: Request) -> bool:
    """Some HTTP libraries also accept HTML, but only browsers ask for XHTML."""
    return request.method == "GET" and "application/xhtml+xml" in request.headers.get("accept", "")


def wrong_address_page(request: Request) -> HTMLResponse:
    """Sends the browser to the same path after a `#`, which a chat program may have dropped."""
    path: str = request.scope["path"]
    # Relative, because a proxy may have stripped a prefix.
    root = "./" + "../" * (path.count("/") - 1)
    meant = quote(path.rpartition("#")[2], safe="/?&=")
    query = quote(request.scope["query_string"], safe="&=%+")
    address = f"{root}#{meant}?{query}" if query else f"{root}#{meant}"
    return HTMLResponse(_PAGE.format(address=escape(address)), 404)
