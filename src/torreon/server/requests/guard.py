"""What every request passes through: its origin, cost and rate, and the headers of its answer."""

import logging
import time
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from torreon.language import quoted
from torreon.server.costs.account import Budget, Holding, current
from torreon.server.costs.hanging_up import receiving
from torreon.server.costs.meter import metered
from torreon.server.errors import RefusalError, error_response
from torreon.server.options import Options
from torreon.server.process.logs import without_table_ids
from torreon.server.requests.bodies import Upload, bounded_send
from torreon.server.requests.limits import Caller, Limits
from torreon.server.requests.origins import Origins

log = logging.getLogger(__name__)

_CONNECTION_BYTES = 60_000
# What a request costs before it gets here: accepting its connection, and parsing it.
_UNMEASURED_SECONDS = 0.0002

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
    def __init__(self, app: ASGIApp, options: Options, limits: Limits, budget: Budget) -> None:
        self._app = app
        self._limits = limits
        self._budget = budget
        self._origins = Origins(options)
        self._public_url = options.public_url or ""
        self._prefix = unquote(urlsplit(self._public_url).path).rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        connection.state.caller = self._limits.caller(connection)
        account = self._budget.account(*connection.state.caller)
        current.set(account)
        holding = Holding(account)
        try:
            await metered(account, self._serve(connection, receive, send, holding))
        finally:
            holding.release()

    async def _serve(
        self, connection: HTTPConnection, receive: Receive, send: Send, holding: Holding
    ) -> None:
        scope, caller = connection.scope, connection.state.caller
        is_http = scope["type"] == "http"
        holding.resize(_CONNECTION_BYTES)
        # Even a refusal waits its turn, or asking for refusals could keep the server busy.
        await holding.account.turn()
        holding.account.charge(_UNMEASURED_SECONDS)
        try:
            holding.account.check_memory()
            app = self._admit(connection, caller)
        except RefusalError as error:
            app = error_response(error) if is_http else WebSocketClose()
        if is_http:
            upload = Upload(scope, receive, holding, self._limits, caller)
            receiving.set(upload.discard)
            receive, send = upload.receive, upload.finishing(_adding_headers(scope, send))
            send = bounded_send(scope, receive, send, holding)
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
