"""A table on a server, reached through the documented HTTP API."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from torreon.errors import SettingsError, TorreonError
from torreon.json_types import Json
from torreon.language import Message, printable, quoted

# Chat programs add parameters and punctuation, and encode or drop the `#`.
_LINK = re.compile(r"(https?://[^\s#?@]+?)/*(?:\?[^#]*)?(?:#|%23)?/table/([0-9a-f]{20})\b")
_VIEW_FIELDS = {
    *("game", "rules", "players", "number", "dice", "pace", "result", "winner"),
    *("version", "position", "ending", "offer", "yours", "turn"),
}
_PATIENCE_SECONDS = 10
_LARGEST_ANSWER = 1 << 22
_LONGEST_DETAIL = 400
_JOIN_ATTEMPTS = 3
# Any other status may pass, so the call is worth making again.
_REFUSALS = (400, 401, 403, 404, 409, 413, 422)


class UnreachableError(TorreonError):
    """The server gave no answer, or one that says to try again later."""


class RefusedError(TorreonError):
    def __init__(self, detail: object) -> None:
        super().__init__(Message("guest.error.refused", detail=_detail(detail)))


class RemoteTable:
    def __init__(self, link: str) -> None:
        found = _LINK.search(link)
        if not (found and _has_valid_host(found[1])):
            raise SettingsError(Message("guest.error.link", link=quoted(link)))
        self._site, table_id = found[1], found[2]
        self.link = printable(f"{self._site}/#/table/{table_id}")
        self._address = f"{self._site}/api/tables/{table_id}"
        self._token: str | None = None

    @property
    def joined(self) -> bool:
        return self._token is not None

    def view(self) -> Json:
        return self._checked(self._call(""))

    def send(self, command: str, version: int) -> Json:
        return self._checked(self._call("/commands", {"version": version, "command": command}))

    def join(self, name: str) -> None:
        # With the same key, a join whose answer was lost gets the same seat again.
        body = {"name": name, "key": secrets.token_hex(32), "entropy": secrets.token_hex(16)}
        for attempt in range(1, _JOIN_ATTEMPTS + 1):
            try:
                self._token = str(self._call("/join", {**body, "bot": True}).get("token"))
                return
            except UnreachableError:
                if attempt == _JOIN_ATTEMPTS:
                    raise

    @contextmanager
    def watching(self) -> Iterator[ClientConnection]:
        """Opens a socket for `next_view`. While it is open, the others see the seat as present."""
        address = f"ws{self._address.removeprefix('http')}/socket"
        with ExitStack() as opened:
            with self._reaching():
                connecting = connect(address, open_timeout=_PATIENCE_SECONDS, close_timeout=1)
                socket = opened.enter_context(connecting)
                socket.send(json.dumps({"token": self._token}))
            yield socket

    def next_view(self, socket: ClientConnection, seconds: float | None) -> Json | None:
        """Waits for a view. Returns None if the time runs out, or if another message comes."""
        with self._reaching():
            try:
                message = _read(socket.recv(seconds))
            except TimeoutError:
                return None
        if message.get("type") == "error":
            raise self._failure(message.get("status"), message)
        return self._checked(message.get("view")) if message.get("type") == "view" else None

    def _call(self, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._address + path, data, {"Content-Type": "application/json"})
        if self._token:
            request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        with self._reaching():
            try:
                with urlopen(request, timeout=_PATIENCE_SECONDS) as response:
                    return _read(response.read(_LARGEST_ANSWER))
            except HTTPError as error:
                with error:
                    raise self._failure(error.code, _read(error.read(_LARGEST_ANSWER))) from None

    def _failure(self, status: Any, problem: Json) -> TorreonError:
        # Without a `detail`, it is a proxy that answers, as one does while its server restarts.
        if status in _REFUSALS and "detail" in problem:
            return RefusedError(problem["detail"])
        return self._unreachable(problem.get("detail", f"HTTP {status}"))

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException, WebSocketException, UnicodeError) as error:
            raise self._unreachable(getattr(error, "reason", None) or error) from error

    def _unreachable(self, reason: object) -> UnreachableError:
        site = printable(self._site)
        return UnreachableError(Message("guest.error.away", site=site, reason=_detail(reason)))

    def _checked(self, view: Any) -> Json:
        if not (isinstance(view, dict) and view.keys() >= _VIEW_FIELDS):
            raise TorreonError(Message("guest.error.no_table", link=self.link))
        return view


def _has_valid_host(site: str) -> bool:
    try:
        parts = urlsplit(site)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _read(data: str | bytes) -> Json:
    """Parses a JSON object. Anything else gives an empty one."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _detail(text: object) -> str:
    return printable(str(text)[:_LONGEST_DETAIL])
