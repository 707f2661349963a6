"""What every request passes through: its origin, size and rate, and the headers of its answer."""

import logging
import time
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from torreon.language import quoted
from torreon.records import MAX_RECORD_BYTES
from torreon.server.errors import RefusalError, error_response, refusal
from torreon.server.options import Options
from torreon.server.process.logs import without_table_ids
from torreon.server.requests.limits import Caller, Limits
from torreon.server.requests.origins import Origins

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 64_000

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, options: Options, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._origins = Origins(options)
        self._public_url = options.public_url or ""
        self._prefix = unquote(urlsplit(self._public_url).path).rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan":
            is_http = scope["type"] == "http"
            connection = HTTPConnection(scope)
            caller = connection.state.caller = self._limits.caller(connection)
            try:
                app = self._admit(connection, caller)
            except RefusalError as error:
                app = error_response(error) if is_http else WebSocketClose()
            if is_http:
                receive, send = self._bounded(scope, receive, caller), _adding_headers(scope, send)
        await app(scope, receive, send)

    def _admit(self, connection: HTTPConnection, caller: Caller) -> ASGIApp:
        scope = connection.scope
        try:
            self._origins.check(connection.headers)
        except RefusalError as error:
            log.warning("%s", error)
            raise
        if scope["path"] == self._prefix and scope["type"] == "http":
            return RedirectResponse(self._public_url)
        # A proxy may strip the path prefix or leave it on.
        if scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        if scope["path"].startswith("/api/"):
            self._limits.count("requests", caller)
        return self._app

    def _bounded(self, scope: Scope, receive: Receive, caller: Caller) -> Receive:
        # A record is the one large thing, and no call at an existing table takes one.
        at_table = scope["path"].startswith("/api/tables/")
        limit = MAX_MESSAGE_BYTES if at_table else MAX_RECORD_BYTES
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            before, received = received, received + len(message.get("body", b""))
            if received > limit:
                raise refusal(413, "too_large", limit=limit // 1000)
            if before <= MAX_MESSAGE_BYTES < received:
                self._limits.count("uploads", caller)
            return message

        return receive_within_limit


def _adding_headers(scope: Scope, send: Send) -> Send:
    began = time.monotonic()

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
            if log.isEnabledFor(logging.DEBUG):
                path = quoted(without_table_ids(scope["path"]))
                milliseconds = (time.monotonic() - began) * 1000
                log.debug(
                    "%s %s %d %.0f ms", scope["method"], path, message["status"], milliseconds
                )
        await send(message)

    return send_with_headers
