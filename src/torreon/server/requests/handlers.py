"""Puts the framework's errors into the same shape as ours."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from torreon.errors import TorreonError
from torreon.server.costs.hanging_up import CALLER_LEFT
from torreon.server.errors import error_response, refusal, status_of
from torreon.server.requests.models import first_problem
from torreon.server.requests.wrong_address import opened_in_browser, wrong_address_page

_BY_STATUS = {404: "no_page", 405: "method"}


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
        return error_response(refusal(CALLER_LEFT, "left"))

    @app.exception_handler(Exception)
    async def broken(request: Request, error: Exception) -> Response:
        return error_response(refusal(500, "internal"))
