"""What waits to be sent on one socket. A slow client holds up only itself, in bounded memory."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

BACKLOG = 16


class Outbox:
    def __init__(self, socket: WebSocket, view_message: Callable[[], str]) -> None:
        self._socket = socket
        self._view_message = view_message
        self._texts: deque[str] = deque()
        self._owes_view = False
        self._sending: asyncio.Task[None] | None = None

    def post(self, text: str) -> None:
        """For answers, which are never dropped: `keep_up` bounds them."""
        self._texts.append(text)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())

    def post_view(self) -> None:
        """A client that has fallen behind skips to the latest view once it catches up."""
        if len(self._texts) < BACKLOG:
            self.post(self._view_message())
        else:
            self._owes_view = True

    def post_news(self, text: str) -> None:
        if len(self._texts) < 2 * BACKLOG:
            self.post(text)

    async def keep_up(self) -> None:
        """Waits while the client asks faster than it reads."""
        if self._sending and len(self._texts) >= BACKLOG:
            await asyncio.wait([self._sending])

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _send(self) -> None:
        # Either error means that the socket has closed, and then `_sending` stays set.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._texts:
                await self._socket.send_text(self._texts.popleft())
                if self._owes_view and not self._texts:
                    self._owes_view = False
                    self._texts.append(self._view_message())
            self._sending = None
