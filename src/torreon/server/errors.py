"""The server's own refusals, and the one shape that every error has on the wire."""

import logging
from typing import TypedDict

from pydantic_core import to_json
from starlette.responses import Response

from torreon.errors import TorreonError
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.table.errors import refusal_status

log = logging.getLogger(__name__)

# The status that nginx logs for a client that has disconnected.
CLIENT_LEFT = 499


class RefusalError(TorreonError):
    """An error with an HTTP status of its own. Any other `TorreonError` answers 422."""

    def __init__(self, message: Message, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


class StorageError(RefusalError):
    """The database failed, so nothing was acknowledged."""


def refusal(status: int, name: str, /, **params: int | str | Message) -> RefusalError:
    return RefusalError(Message(f"server.error.{name}", **params), status)


def over_limit(name: str, limit: int, status: int = 429) -> RefusalError:
    log.warning(f"Refused at the limit {name}=%d", limit)
    return RefusalError(Message(f"server.limit.{name}", limit=limit), status)


def status_of(error: TorreonError) -> int:
    return error.status if isinstance(error, RefusalError) else refusal_status(error)


class Problem(TypedDict):
    """The cause in English, and the same as a catalogue key and its values.

    `reason` says it to a player, without notation or the names of settings.
    """

    detail: str
    message: MessageJson
    reason: MessageJson


def error_body(error: TorreonError) -> Problem:
    message, reason = error.message.to_json(), error.reason.to_json()
    return {"detail": str(error), "message": message, "reason": reason}


_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


def error_response(error: TorreonError) -> Response:
    status = status_of(error)
    return Response(to_json(error_body(error)), status, _HEADERS.get(status), "application/json")
