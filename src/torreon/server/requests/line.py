"""A WebSocket below the framework: Uvicorn's protocol, read at its sender's pace.

Frames that never reach the application, such as pings, cost time too. And a message that goes
straight to the transport needs no task, no queue and none of the framework's layers.
"""

import asyncio
import struct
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
_WHOLE_TEXT = 0x81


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
        self._frames: list[bytes] = []
        self._charged_flush = self.flush
        self._all_read = asyncio.Event()

    @staticmethod
    def of(scope: Scope) -> "Line":
        line: Line = scope["extensions"][_EXTENSION]
        return line

    def open(self, account: Account) -> None:
        """Takes over from the framework, once that has accepted the socket."""
        self._account, self._charged_flush = account, meter.charging(self.flush, account)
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

    def write(self, message: bytes) -> None:
        """Sends it once the loop has done its other work: a system call between one table's views
        and the next leaves the processor's caches cold, and costs a seventh of a move's time.
        """
        if not self._frames:
            self.loop.call_soon(self._charged_flush)
        self._frames += text_header(len(message)), message
        if len(message) > _LONG_MESSAGE:
            self.flush()

    def flush(self) -> None:
        frames, self._frames = self._frames, []
        if frames and self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(frames))
            if self.congested:
                self.on_backlog(self.transport.get_write_buffer_size())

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


def text_header(size: int) -> bytes:
    """A whole, unmasked text frame begins so. The library takes ten times as long to make it."""
    if size < 126:
        return bytes((_WHOLE_TEXT, size))
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size)
