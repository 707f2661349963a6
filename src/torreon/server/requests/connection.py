"""One WebSocket at one table."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from torreon.errors import TorreonError
from torreon.json_types import Json
from torreon.language import Message
from torreon.server.errors import error_body, refusal, status_of
from torreon.server.requests.handlers import first_problem
from torreon.server.requests.limits import Caller, Limits, over_limit
from torreon.server.requests.models import Body, Command
from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.outbox import Outbox
from torreon.server.tables.registry import TableRegistry
from torreon.server.wire import encode
from torreon.table import NotYoursError

_GREETING_SECONDS = 10
# A client that goes on past its rate is read this slowly, so that refusing it costs little.
_PENALTY_SECONDS = 0.05


class Greeting(Body):
    token: str | None


class SocketCommand(Command):
    type: Literal["command"]
    id: int | None = None


class Reaction(Body):
    type: Literal["reaction"]
    reaction: Literal["hello", "good_move", "wow", "oops", "thanks", "good_game"]


async def serve_socket(
    socket: WebSocket, registry: TableRegistry, table_id: str, caller: Caller
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with registry.limits.connection(caller):
                live, holder = await _greet(socket, registry, table_id)
                connection = Connection(socket, live, holder, registry.limits, caller)
                # In a task of its own, a message does not resume twenty frames of the framework.
                await asyncio.create_task(connection.serve())
        except TorreonError as error:
            await socket.send_text(_error(error))
            await socket.close()


async def _greet(
    socket: WebSocket, registry: TableRegistry, table_id: str
) -> tuple[LiveTable, str | None]:
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            greeting = Greeting.model_validate(_read(await _receive(socket)))
    except (TimeoutError, ValidationError):
        raise refusal(422, "greeting") from None
    live = await registry.find(table_id)
    holder = await live.holder(greeting.token)
    await live.refresh()
    live = await registry.find(table_id)  # It may have left memory during a slow read.
    # Spectators count apart from each holder, so a crowd cannot shut a player out.
    limit = registry.options.limit("viewers")
    if sum(watcher.holder == holder for watcher in live.audience) >= limit:
        raise over_limit("viewers", limit)
    return live, holder


class Connection:
    def __init__(
        self, socket: WebSocket, live: LiveTable, holder: str | None, limits: Limits, caller: Caller
    ) -> None:
        self.holder = holder
        self._socket = socket
        self._live = live
        self._limits = limits
        self._caller = caller
        self._outbox = Outbox(socket, self._view_message)

    async def serve(self) -> None:
        try:
            self._live.audience.add(self)
            while True:
                await self._answer(await _receive(self._socket))
                await self._outbox.keep_up()
        finally:
            self._live.used_at = time.monotonic()
            self._live.audience.remove(self)
            self._outbox.close()

    def show(self) -> None:
        self._outbox.post_view()

    def post(self, text: str) -> None:
        self._outbox.post_news(text)

    def _view_message(self) -> str:
        return f'{{"type":"view","view":{self._live.view(self.holder)}}}'

    async def _answer(self, data: str | bytes) -> None:
        message = _read(data)
        try:
            with self._limits.command(self._caller, self.holder):
                await self._dispatch(message)
        except ValidationError as error:
            self._outbox.post(_error(first_problem(error.errors()), message.get("id")))
        except TorreonError as error:
            self._outbox.post(_error(error, message.get("id")))
            await asyncio.sleep(_PENALTY_SECONDS if status_of(error) == 429 else 0)

    async def _dispatch(self, message: Json) -> None:
        if not message:
            raise refusal(422, "unreadable")
        if message.get("type") == "ping":
            self._outbox.post('{"type":"pong"}')
        elif message.get("type") == "reaction":
            self._react(Reaction.model_validate(message))
        else:
            await self._command(SocketCommand.model_validate(message))

    async def _command(self, sent: SocketCommand) -> None:
        await self._live.command(self.holder, sent.command, sent.version, sender=self)
        number = "null" if sent.id is None else sent.id
        view = self._live.view(self.holder)
        self._outbox.post(f'{{"type":"answer","id":{number},"view":{view}}}')

    def _react(self, sent: Reaction) -> None:
        players = enumerate(self._live.table.players, 1)
        seats = [seat for seat, player in players if player.holder == self.holder]
        if self.holder is None or not seats:
            raise NotYoursError(Message("table.error.spectator"))
        self._limits.count_reaction(self.holder)
        self._live.audience.react(seats[0], sent.reaction)


async def _receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("text") or frame.get("bytes") or ""


def _read(data: str | bytes) -> Json:
    """A JSON object, or an empty one for anything else."""
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}


def _error(error: TorreonError, number: object = None) -> str:
    answers = number if type(number) is int else None
    return encode({"type": "error", "id": answers, "status": status_of(error), **error_body(error)})
