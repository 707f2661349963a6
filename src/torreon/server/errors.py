"""The server's own refusals, and the one shape that every error has on the wire."""

from typing import TypedDict

from fastapi.responses import JSONResponse

from torreon.errors import TorreonError
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.table.wire import refusal_status


class RefusalError(TorreonError):
    """An error with an HTTP status of its own. Any other `TorreonError` answers 422."""

    def __init__(self, message: Message, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


class StorageError(RefusalError):
    """The database failed, so nothing was acknowledged."""


def refusal(status: int, name: str, /, **params: int | str | Message) -> RefusalError:
    return RefusalError(Message(f"server.error.{name}", **params), status)


def status_of(error: TorreonError) -> int:
    return error.status if isinstance(error, RefusalError) else refusal_status(error)


class Problem(TypedDict):
    """The cause in English, and the same as a catalogue key and its values."""

    detail: str
    message: MessageJson


def error_body(error: TorreonError) -> Problem:
    return {"detail": str(error), "message": error.message.to_json()}


_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


def error_response(error: TorreonError) -> JSONResponse:
    status = status_of(error)
    return JSONResponse(error_body(error), status, _HEADERS.get(status))
