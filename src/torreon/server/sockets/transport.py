"""Flow control for WebSockets, at the level of bytes.

Uvicorn handles some frames without the application: pings, and the pieces of an unfinished message.
A flood of them would hold the event loop and fill memory unseen. So its protocol is wrapped in one
that reads a little at a time, at the sender's cost. The two meet only at asyncio's interfaces.
"""

import asyncio
from contextvars import Context, ContextVar
from typing import Any, cast

from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

from torreon.server.limits.accounts import Account, charged, current
from torreon.server.requests.bodies import MAX_MESSAGE_BYTES

# A frame can be as short as six bytes, so one read holds at most 170.
_READ_BYTES = 1024
_MOST_BYTES_WITHOUT_A_MESSAGE = 4 * MAX_MESSAGE_BYTES

# The application's task inherits this, since Uvicorn starts it while reading the handshake.
current_protocol: ContextVar["ThrottledProtocol"] = ContextVar("current_protocol")


class ThrottledProtocol(asyncio.BufferedProtocol):
    transport: asyncio.Transport

    def __init__(self, **arguments: Any) -> None:
        assert AutoWebSocketsProtocol is not None
        self._uvicorn = AutoWebSocketsProtocol(**arguments)
        self._buffer = memoryview(bytearray(_READ_BYTES))
        self._context = Context()
        self._resuming: asyncio.Task[None] | None = None
        # The application sets this back to 0 at each message that it takes.
        self.bytes_since_message = 0
        # This is cleared while the client is not reading what it is sent.
        self.writable = asyncio.Event()
        self.writable.set()

    def start_reading(self, account: Account) -> None:
        """Nothing after the handshake is read until the application says who pays for it."""
        self._context.run(current.set, account)
        self._resume_reading()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._uvicorn.connection_made(transport)

    def data_received(self, handshake: bytes) -> None:
        """Uvicorn's HTTP protocol calls this once, with the request that it has upgraded."""
        self.transport.pause_reading()
        self._context.run(current_protocol.set, self)
        self._context.run(self._uvicorn.data_received, handshake)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.bytes_since_message += nbytes
        if self.bytes_since_message > _MOST_BYTES_WITHOUT_A_MESSAGE:
            self.transport.abort()
        else:
            self._context.run(self._parse, bytes(self._buffer[:nbytes]))

    def eof_received(self) -> bool | None:
        return self._uvicorn.eof_received()

    def pause_writing(self) -> None:
        self.writable.clear()
        self._uvicorn.pause_writing()

    def resume_writing(self) -> None:
        self.writable.set()
        self._uvicorn.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.writable.set()
        if self._resuming:
            self._resuming.cancel()
        self._uvicorn.connection_lost(exc)

    def _parse(self, data: bytes) -> None:
        with charged():
            self._uvicorn.data_received(data)
        # After a whole message, Uvicorn itself stops reading until the application has taken it.
        if self.transport.is_reading():
            self.transport.pause_reading()
            self._resuming = asyncio.create_task(self._resume_in_turn())

    async def _resume_in_turn(self) -> None:
        await self.writable.wait()
        await current.get().turn()
        self._resume_reading()

    def _resume_reading(self) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()
