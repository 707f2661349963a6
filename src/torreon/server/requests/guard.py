"""Middleware that checks each request's origin and limits, and adds the security headers."""

import logging
import socket
import time
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from torreon.language import quoted
from torreon.server.errors import RefusalError, error_response, refusal
from torreon.server.limits.accounts import Account, Limits, Reservation, current
from torreon.server.options import Options
from torreon.server.requests.bodies import RequestBody, bounded_send
from torreon.server.tables.keys import without_table_ids
from torreon.server.workers.pool import request_receive

log = logging.getLogger(__name__)

_CONNECTION_BYTES = 60_000
# Each request is charged this for the work of Uvicorn and FastAPI, which no handler can time.
_REQUEST_SECONDS = 0.0006
_PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")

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
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._origins = Origins(limits.options)
        self._warned_of_proxy = False
        self._public_url = limits.options.public_url or ""
        self._prefix = unquote(urlsplit(self._public_url).path).rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        account = self._account_of(connection)
        current.set(account)
        memory = Reservation(account)
        memory.resize(_CONNECTION_BYTES)
        try:
            await self._serve(connection, receive, send, memory)
        finally:
            memory.release()

    def _account_of(self, connection: HTTPConnection) -> Account:
        address, loopback = _client_address(connection)
        if not self._limits.options.public:
            proxied = any(header in connection.headers for header in _PROXY_HEADERS)
            return self._limits.account(address, local=loopback and not proxied)
        unnamed = loopback and "x-forwarded-for" not in connection.headers
        # A monitor may well ask for the server's health without passing the proxy.
        if unnamed and not (self._warned_of_proxy or connection.scope["path"] == "/api/health"):
            self._warned_of_proxy = True
            log.warning(
                "A request came from this computer without X-Forwarded-For. Unless the proxy sends"
                " that header, all its visitors share the limits of one address."
            )
        return self._limits.account(address, local=False)

    async def _serve(
        self, connection: HTTPConnection, receive: Receive, send: Send, memory: Reservation
    ) -> None:
        scope, account = connection.scope, memory.account
        is_http = scope["type"] == "http"
        # Even a refusal waits its turn, or asking for refusals could keep the server busy.
        await account.turn()
        account.charge(_REQUEST_SECONDS)
        try:
            account.check_memory()
            app = self._admit(connection)
        except RefusalError as error:
            app = error_response(error) if is_http else WebSocketClose()
        if is_http:
            body = connection.state.body = RequestBody(scope, receive, memory)
            request_receive.set(body.discard)
            receive, send = body.receive, body.discarding_the_rest(_adding_headers(scope, send))
            send = bounded_send(scope, receive, send, memory)
        await app(scope, receive, send)

    def _admit(self, connection: HTTPConnection) -> ASGIApp:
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
            current.get().count("requests")
        return self._app


def _client_address(connection: HTTPConnection) -> tuple[str, bool]:
    """The client's address, and whether it is on this computer."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host, False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    # One IPv6 household has a whole /64 to pick addresses from.
    key = IPv6Network((int(address), 64), strict=False) if address.version == 6 else address
    return str(key), address.is_loopback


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


class Origins:
    """Refuses a `Host` or an `Origin` that does not come from this server's own pages."""

    def __init__(self, options: Options) -> None:
        public = urlsplit(options.public_url or "")
        computer = socket.gethostname().lower()
        self._public_origin = f"{public.scheme}://{public.netloc}" if public.netloc else None
        self._names = {"localhost", options.host.lower(), computer, f"{computer}.local"}
        self._names.add(public.hostname or "localhost")

    def check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            raise refusal(400, "host", host=quoted(host))
        origin = headers.get("origin")
        if origin not in (None, f"http://{host}", f"https://{host}", self._public_origin):
            raise refusal(403, "origin", origin=quoted(origin))

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this server, but never a bare address."""
        try:
            name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False
