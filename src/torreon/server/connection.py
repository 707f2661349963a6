"""One WebSocket at one table."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from torreon.errors import TorreonError
from torreon.language import Json
from torreon.server.errors import error_body, refusal, status_of
from torreon.server.hall import Hall
from torreon.server.handlers import first_problem
from torreon.server.models import Body, Command
from torreon.server.room import Room, encode

_GREETING_SECONDS = 10
_BACKLOG = 32
_VIEW = '{"type":"view","view":'


class Greeting(Body):
    token: str | None = None


class SocketCommand(Command):
    type: Literal["command"]
    id: int | None = None


async def attend(socket: WebSocket, hall: Hall, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(_GREETING_SECONDS):
                greeting = Greeting.model_validate(await _receive(socket))
            room = await hall.room(table_id)
            holder = await room.holder(greeting.token)
            await room.catch_up()
        except (TimeoutError, ValidationError):
            await _turn_away(socket, refusal(422, "greeting"))
        except TorreonError as error:
            await _turn_away(socket, error)
        else:
            await Connection(socket, room, holder).serve()


class Connection:
    """Messages go out through a queue, so that a slow client holds up only itself."""

    def __init__(self, socket: WebSocket, room: Room, holder: str | None) -> None:
        self.holder = holder
        self._socket = socket
        self._room = room
        self._outbox: deque[str] = deque()
        self._posted = asyncio.Event()

    async def serve(self) -> None:
        sending = asyncio.create_task(self._send_posted())
        self._room.watchers.add(self)
        self.show()
        try:
            while True:
                await self._answer_next()
        finally:
            self._room.watchers.discard(self)
            sending.cancel()

    def show(self) -> None:
        self.post(f"{_VIEW}{self._room.view(self.holder)}}}")

    def post(self, text: str) -> None:
        if len(self._outbox) >= _BACKLOG:
            self._outbox.popleft()
        self._outbox.append(text)
        self._posted.set()

    async def _send_posted(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._posted.wait():
                self._posted.clear()
                while self._outbox:
                    await self._socket.send_text(self._outbox.popleft())

    async def _answer_next(self) -> None:
        message: Json = {}
        try:
            message = await _receive(self._socket)
            if message.get("type") == "ping":
                self.post('{"type":"pong"}')
            else:
                await self._command(SocketCommand.model_validate(message))
        except ValidationError as error:
            self.post(_error(first_problem(error.errors()), message.get("id")))
        except TorreonError as error:
            self.post(_error(error, message.get("id")))

    async def _command(self, sent: SocketCommand) -> None:
        await self._room.command(self.holder, sent.command, sent.version, sender=self)
        view = self._room.view(self.holder)
        self.post(f'{{"type":"answer","id":{encode(sent.id)},"view":{view}}}')


async def _receive(socket: WebSocket) -> Json:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        message = json.loads(frame.get("text") or frame.get("bytes") or "")
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise refusal(422, "unreadable")
    return message


def _error(error: TorreonError, number: object = None) -> str:
    answers = number if type(number) is int else None
    return encode({"type": "error", "id": answers, "status": status_of(error), **error_body(error)})


async def _turn_away(socket: WebSocket, error: TorreonError) -> None:
    await socket.send_text(_error(error))
    await socket.close()
