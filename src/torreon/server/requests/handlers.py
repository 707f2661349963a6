"""Puts the framework's errors into the same shape as ours."""

from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from torreon.errors import TorreonError
from torreon.language import quoted
from torreon.server.errors import RefusalError, error_response, refusal

_BY_STATUS = {404: "no_page", 405: "method"}
_BY_PROBLEM = {"missing": "field_missing", "extra_forbidden": "field_unknown"}


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(TorreonError)
    async def refused(request: Request, error: TorreonError) -> Response:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return error_response(first_problem(error.errors()))

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, TorreonError):  # Raised while the body was being read.
            return error_response(error.__cause__)
        name = _BY_STATUS.get(error.status_code, "unreadable")
        response = error_response(refusal(error.status_code, name))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def broken(request: Request, error: Exception) -> Response:
        return error_response(refusal(500, "internal"))


def first_problem(problems: Sequence[Any]) -> RefusalError:
    """The first of Pydantic's complaints, as a message that names the field."""
    problem = problems[0]
    path = [str(part) for part in problem["loc"] if part not in ("body", "query", "path")]
    if problem["type"] == "json_invalid" or not path:
        return refusal(422, "unreadable")
    field = quoted(".".join(path))
    if name := _BY_PROBLEM.get(problem["type"]):
        return refusal(422, name, field=field)
    return refusal(
        422, "field", field=field, value=quoted(problem["input"]), why=quoted(problem["msg"])
    )
