"""A WebSocket below the framework: Uvicorn's protocol, read at its sender's pace.

Frames that never reach the application, such as pings, cost time too. And a message that goes
straight to the transport needs no task, no queue and none of the framework's layers.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from torreon.server.costs import meter
from torreon.server.costs.account import Account

_EXTENSION = "torreon.line"
# A frame can be six bytes, so reading more at once could hold the event loop for long.
_BYTES_AT_ONCE = 256
_MOST_UNREAD = 4
_LONG_MESSAGE = 16_000


class ClosedError(Exception):
    """The socket has closed."""


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__(*args, **keywords)
        self.congested = False
        # Told of the bytes that wait for a client who does not read, and of 0 when it has.
        self.on_backlog: Callable[[int], None] = lambda size: None
        self._account: Account | None = None
        self._feeding: asyncio.Task[None] | None = None
        self._flush_due = False
        self._all_read = asyncio.Event()

    @staticmethod
    def of(scope: Scope) -> "Line":
        line: Line = scope["extensions"][_EXTENSION]
        return line

    def open(self, account: Account) -> None:
        """Takes over from the framework, once that has accepted the socket."""
        self._account = account
        self.read_paused = True  # Uvicorn then leaves pausing to this class.
        if not self.transport.is_closing():
            self.transport.resume_reading()

    async def read(self) -> str | bytes:
        """The next message, once the client has taken in the answers to earlier ones."""
        if self.congested:
            await self.writable.wait()
        if self._feeding and self.queue.empty():
            self._all_read.set()
        message: Any = await self.queue.get()
        if message["type"] == "websocket.disconnect":
            raise ClosedError
        return message.get("text") or message.get("bytes") or ""

    def write(self, text: str) -> None:
        """Sends it once the loop has done its other work: a system call between one table's views
        and the next leaves the processor's caches cold, and costs a seventh of a move's time.
        """
        if self.conn.state is not State.OPEN:
            return
        self.conn.send_text(text.encode())
        if len(text) > _LONG_MESSAGE:
            self._flush()
        elif not self._flush_due:
            self._flush_due = True
            self.loop.call_soon(meter.charging(self._flush, self._account))

    # The rest is called by the event loop and by Uvicorn.

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.transport.is_closing():
            self.scope["extensions"][_EXTENSION] = self  # type: ignore[assignment]
            self.transport.pause_reading()

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # Empty pieces would pile up without reaching the size limit.
            super().handle_cont(event)

    def data_received(self, data: bytes) -> None:
        account = self._account
        if account is None or (not account.paced and self.queue.empty()):
            super().data_received(data)
        elif len(data) > _BYTES_AT_ONCE or self._is_behind() or account.seconds_ahead():
            self.transport.pause_reading()
            self._feeding = meter.start(account, self._feed(account, data))
        else:
            meter.charging(lambda: super(Line, self).data_received(data), account)()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.congested = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.congested = False
        self.on_backlog(0)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._feeding:
            self._feeding.cancel()

    def _flush(self) -> None:
        self._flush_due = False
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))
            if self.congested:
                self.on_backlog(self.transport.get_write_buffer_size())

    def _is_behind(self) -> bool:
        return self.congested or self.queue.qsize() >= _MOST_UNREAD

    async def _feed(self, account: Account, data: bytes) -> None:
        for first in range(0, len(data), _BYTES_AT_ONCE):
            await self.writable.wait()
            if self.queue.qsize() >= _MOST_UNREAD and not self.close_sent:
                self._all_read.clear()
                await self._all_read.wait()
            await account.turn()
            if self.transport.is_closing():
                return
            super().data_received(data[first : first + _BYTES_AT_ONCE])
        self._feeding = None
        if not self.transport.is_closing():
            self.transport.resume_reading()
