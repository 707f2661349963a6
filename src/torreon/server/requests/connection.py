"""One WebSocket at one table."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from torreon.errors import TorreonError
from torreon.json_types import Json
from torreon.language import Message
from torreon.server.costs import meter
from torreon.server.costs.account import current
from torreon.server.errors import error_body, over_limit, refusal, status_of
from torreon.server.requests.limits import Caller, Limits
from torreon.server.requests.line import ClosedError, Line
from torreon.server.requests.messages import ErrorMessage, Greeting, SocketCommand, SocketReaction
from torreon.server.requests.models import first_problem
from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.outbox import Outbox
from torreon.server.tables.registry import TableRegistry
from torreon.server.wire import decode, encode
from torreon.table import NotYoursError

_GREETING_SECONDS = 10
# A client that goes on past its rate is read this slowly, so that refusing it costs little.
_PENALTY_SECONDS = 0.05


async def serve_socket(
    socket: WebSocket, registry: TableRegistry, table_id: str, caller: Caller
) -> None:
    await socket.accept()
    line, account = Line.of(socket.scope), current.get()
    line.open(account)
    with suppress(ClosedError, WebSocketDisconnect):
        try:
            with registry.limits.connection(caller):
                greeting = await _greeting(line)
                live, holder = await _seat(registry, table_id, greeting.token)
                outbox = Outbox(line, live, holder, account, greeting.changes)
                connection = Connection(line, outbox, live, holder, registry.limits, caller)
                # In a task of its own, a message does not resume twenty frames of the framework.
                await meter.start(account, connection.serve())
        except TorreonError as error:
            line.write(_error(error))
            line.flush()
            await socket.close()


async def _greeting(line: Line) -> Greeting:
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            data = await line.read()
        await current.get().turn_to_parse(len(data))
        return Greeting.model_validate(_read(data))
    except (TimeoutError, ValidationError):
        raise refusal(422, "greeting") from None


async def _seat(
    registry: TableRegistry, table_id: str, token: str | None
) -> tuple[LiveTable, str | None]:
    live = await registry.visit(table_id)
    holder = await live.holder(token)
    await live.refresh()
    live = await registry.find(table_id)  # It may have left memory during a slow read.
    # Spectators count apart from each holder, so a crowd cannot shut a player out.
    limit = registry.options.limit("viewers")
    if sum(watcher.holder == holder for watcher in live.audience) >= limit:
        raise over_limit("viewers", limit)
    return live, holder


class Connection:
    def __init__(
        self,
        line: Line,
        outbox: Outbox,
        live: LiveTable,
        holder: str | None,
        limits: Limits,
        caller: Caller,
    ) -> None:
        self.holder = holder
        self._line = line
        self._outbox = outbox
        self._live = live
        self._limits = limits
        self._caller = caller

    async def serve(self) -> None:
        account = current.get()
        try:
            self._live.audience.add(self)
            while True:
                data = await self._line.read()
                if account.paced:
                    await account.turn_to_parse(len(data))
                await self._answer(_read(data))
        finally:
            self._live.used_at = time.monotonic()
            self._live.audience.remove(self)
            self._outbox.close()

    def show(self) -> None:
        self._outbox.post_view()

    def post(self, message: bytes) -> None:
        self._outbox.post_if_free(message)

    async def _answer(self, message: Json) -> None:
        try:
            self._limits.count_command(self._caller, self.holder)
            await self._dispatch(message)
            self._limits.command_done(self._caller, self.holder)
        except ValidationError as error:
            self._outbox.post(_error(first_problem(error.errors()), message.get("id")))
        except TorreonError as error:
            self._outbox.post(_error(error, message.get("id")))
            await asyncio.sleep(_PENALTY_SECONDS if status_of(error) == 429 else 0)

    async def _dispatch(self, message: Json) -> None:
        if not message:
            raise refusal(422, "unreadable")
        if message.get("type") == "ping":
            self._outbox.post(b'{"type":"pong"}')
        elif message.get("type") == "reaction":
            self._react(SocketReaction.model_validate(message))
        else:
            sent = SocketCommand.model_validate(message)
            await self._live.command(self.holder, sent.command, sent.version, sender=self)
            self._outbox.post_answer(sent.id)

    def _react(self, sent: SocketReaction) -> None:
        players = enumerate(self._live.table.players, 1)
        seats = [seat for seat, player in players if player.holder == self.holder]
        if self.holder is None or not seats:
            raise NotYoursError(Message("table.error.spectator"))
        self._limits.count_reaction(self.holder)
        self._live.audience.react(seats[0], sent.reaction)


def _read(data: str | bytes) -> Json:
    """A JSON object, or an empty one for anything else."""
    try:
        message = decode(data)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}


def _error(error: TorreonError, number: object = None) -> bytes:
    answers = number if type(number) is int else None
    status = status_of(error)
    message: ErrorMessage = {"type": "error", "id": answers, "status": status, **error_body(error)}
    return encode(message)
