"""Serves one WebSocket at one table."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from torreon.errors import TorreonError
from torreon.json_types import Json
from torreon.language import Message
from torreon.server.errors import RefusalError, error_body, over_limit, refusal, status_of
from torreon.server.limits.accounts import Reservation, charged, current
from torreon.server.requests.models import first_problem
from torreon.server.sockets.messages import (
    ErrorMessage,
    Greeting,
    ServerMessage,
    SocketCommand,
    SocketReaction,
)
from torreon.server.sockets.transport import current_protocol
from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.registry import TableRegistry
from torreon.server.wire import decode, encode
from torreon.table import NotYoursError

_GREETING_SECONDS = 10
# A client that reads nothing for this long is disconnected.
_STALLED_SECONDS = 60
# A client that is past its rate or sends garbage is read this slowly, so that it costs little.
_PENALTY_SECONDS = 0.05
# At a table with more sockets than this, each waits for its address's turn before it gets a view.
_CROWD = 8
# Uvicorn's framing and the system call, which cannot be timed around an `await`.
_SEND_SECONDS = 0.00003


async def serve_socket(socket: WebSocket, registry: TableRegistry, table_id: str) -> None:
    await socket.accept()
    channel = _Channel(socket)
    with suppress(WebSocketDisconnect):
        try:
            with current.get().counting_connection():
                greeting = await _read_greeting(channel)
                live, holder = await _find_seat(registry, table_id, greeting.token)
                # In a task of its own, a message does not resume twenty frames of the framework.
                await asyncio.create_task(Connection(channel, live, holder, greeting).serve())
        except TorreonError as error:
            await channel.send(encode(_error(error)))
            if channel.is_open:
                await socket.close()


class _Channel:
    """A WebSocket with backpressure: a slow client holds up only itself, in bounded memory."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._account = current.get()
        self._protocol = current_protocol.get()
        self._protocol.start_reading(self._account)

    @property
    def is_open(self) -> bool:
        return not self._protocol.transport.is_closing()

    @property
    def is_congested(self) -> bool:
        return not self._protocol.writable.is_set()

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._protocol.bytes_since_message = 0
        if self._account.throttled:
            await self._account.turn()
        return message.get("text") or message.get("bytes") or ""

    async def send(self, encoded: bytes) -> None:
        """Returns once the client is ready for another message."""
        if not self.is_open:
            raise WebSocketDisconnect
        self._account.charge(_SEND_SECONDS)
        await self._socket.send_text(encoded.decode())
        if self.is_congested:
            await self._drain()

    async def _drain(self) -> None:
        transport, unsent = self._protocol.transport, Reservation(self._account)
        try:
            unsent.grow(transport.get_write_buffer_size())
            async with asyncio.timeout(_STALLED_SECONDS):
                await self._protocol.writable.wait()
        except (RefusalError, TimeoutError):
            raise WebSocketDisconnect from None
        finally:
            unsent.release()
            if self.is_congested:
                transport.abort()


async def _read_greeting(channel: _Channel) -> Greeting:
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            data = await channel.receive()
        with charged():
            return Greeting.model_validate(decode(data))
    except (TimeoutError, ValidationError, RefusalError):
        raise refusal(422, "greeting") from None


async def _find_seat(
    registry: TableRegistry, table_id: str, token: str | None
) -> tuple[LiveTable, str | None]:
    live = await registry.visit(table_id)
    holder = await live.holder(token)
    await live.refresh()
    live = await registry.find(table_id)  # The table may have left memory during a slow read.
    # Spectators count apart from each holder, so a crowd cannot shut a player out.
    limit = registry.options.limit("viewers")
    if sum(watcher.holder == holder for watcher in live.audience) >= limit:
        raise over_limit("viewers", limit)
    return live, holder


class Connection:
    """One task answers the client's messages, and another pushes what happens at the table."""

    def __init__(
        self, channel: _Channel, live: LiveTable, holder: str | None, greeting: Greeting
    ) -> None:
        self.holder = holder
        self._channel = channel
        self._live = live
        self._account = current.get()
        self._wants_changes = greeting.changes
        self._version_sent: int | None = None
        self._notices: deque[ServerMessage] = deque()
        self._has_news = asyncio.Event()
        # Changes build on the view before them, so each is made and sent under this lock.
        self._sending = asyncio.Lock()

    async def serve(self) -> None:
        pushing = asyncio.create_task(self._push())
        try:
            self._live.audience.add(self)
            await self._send_view()
            while True:
                await self._answer(await self._channel.receive())
        finally:
            pushing.cancel()
            self._live.used_at = time.monotonic()
            self._live.audience.remove(self)

    def table_changed(self) -> None:
        self._has_news.set()

    def notify(self, message: ServerMessage) -> None:
        """Queues a reaction or a change of presence. A client that is not reading misses it."""
        if not self._channel.is_congested:
            self._notices.append(message)
            self._has_news.set()

    async def _push(self) -> None:
        """A client that has fallen behind skips to the latest view."""
        with suppress(WebSocketDisconnect):
            while await self._has_news.wait():
                if len(self._live.audience) > _CROWD:
                    await self._account.turn()
                self._has_news.clear()
                await self._send_view()
                while self._notices:
                    await self._send(self._notices.popleft())

    async def _answer(self, data: str | bytes) -> None:
        message: Json = {}
        try:
            with charged():
                message = _read_object(data)
            with self._account.counting_command(self.holder):
                await self._dispatch(message)
        except ValidationError as error:
            await self._send(_error(first_problem(error.errors()), message.get("id")))
        except TorreonError as error:
            await self._send(_error(error, message.get("id")))
            await asyncio.sleep(_PENALTY_SECONDS if status_of(error) == 429 or not message else 0)

    async def _dispatch(self, message: Json) -> None:
        if message.get("type") == "ping":
            await self._send({"type": "pong"})
        elif message.get("type") == "reaction":
            self._react(SocketReaction.model_validate(message))
        else:
            sent = SocketCommand.model_validate(message)
            await self._live.command(self.holder, sent.command, sent.version, sender=self)
            await self._send_view(type="answer", id=sent.id)

    def _react(self, sent: SocketReaction) -> None:
        players = enumerate(self._live.table.players, 1)
        seats = [seat for seat, player in players if player.holder == self.holder]
        if self.holder is None or not seats:
            raise NotYoursError(Message("table.error.spectator"))
        self._account.limits.rates.take("reactions", self.holder)
        self._live.audience.react(seats[0], sent.reaction)

    async def _send(self, message: ServerMessage) -> None:
        async with self._sending:
            await self._channel.send(encode(message))

    async def _send_view(self, **answer: object) -> None:
        """Sends the view or its changes, in an answer or else only if the client lacks them."""
        async with self._sending:
            views, known = self._live.views, self._version_sent
            self._version_sent = self._live.table.version
            if known == self._version_sent and not answer:
                return
            with charged():
                changes = views.changes(self.holder, known) if self._wants_changes else None
                field, content = (
                    ("changes", changes) if changes else ("view", views.of(self.holder))
                )
                encoded = views.encode({"type": field, **answer, field: content})
            await self._channel.send(encoded)


def _read_object(data: str | bytes) -> Json:
    message = decode(data.decode(errors="replace") if isinstance(data, bytes) else data)
    if not isinstance(message, dict):
        raise refusal(422, "unreadable")
    return message


def _error(error: TorreonError, message_id: object = None) -> ErrorMessage:
    answers = message_id if type(message_id) is int else None
    return {"type": "error", "id": answers, "status": status_of(error), **error_body(error)}
