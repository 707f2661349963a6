"""Bounds the bodies of requests and answers, and counts the memory that they take."""

from functools import partial

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from torreon import language
from torreon.records import MAX_RECORD_BYTES
from torreon.server.costs.account import Holding
from torreon.server.errors import RefusalError, error_response, refusal
from torreon.server.requests.limits import Caller, Limits

MAX_MESSAGE_BYTES = 64_000

# A record is the one large thing. These routes read theirs in another process.
_TAKE_RECORDS = ("/api/tables", "/api/records", "/api/records/bags", "/api/files")
# A body exists in pieces, joined, and twice more on its way to another process.
_COPIES = 4
# What a byte costs before it gets here, and what a connection holds while it is being emptied.
_SECONDS_A_BYTE = 5e-9
_DISCARDING_BYTES = 500_000


class Upload:
    """A request's body, read at its sender's pace."""

    def __init__(
        self, scope: Scope, receive: Receive, holding: Holding, limits: Limits, caller: Caller
    ) -> None:
        self._receive = receive
        self._holding = holding
        self._count_as_large = partial(limits.count, "uploads", caller)
        self._limit = MAX_RECORD_BYTES if scope["path"] in _TAKE_RECORDS else MAX_MESSAGE_BYTES
        self._is_file = scope["path"] == "/api/files"
        self._received = 0
        headers = Headers(scope=scope)
        self._more = "content-length" in headers or "transfer-encoding" in headers

    async def receive(self) -> Message:
        message = await self._next()
        size = len(message.get("body", b""))
        before, self._received = self._received, self._received + size
        if self._received > self._limit:
            raise self._too_large()
        if before <= MAX_MESSAGE_BYTES < self._received:
            self._count_as_large()
        if size:
            self._holding.grow(size * _COPIES, new_work=self._received > MAX_MESSAGE_BYTES)
            to_parse = 0 if self._more else min(self._received, MAX_MESSAGE_BYTES)
            await self._holding.account.turn_to_parse(to_parse)
        return message

    async def discard(self) -> Message:
        """Receives what no route wants. All reading goes through here or `receive`, since asking
        for more of a body that has ended would wait until the connection closes.
        """
        message = await self._next()
        if self._more:
            await self._holding.account.turn()
        return message

    def finishing(self, send: Send) -> Send:
        """Once an answer has ended, Uvicorn reads what is left at full speed and nobody's cost."""
        account = self._holding.account

        async def send_and_discard_the_rest(message: Message) -> None:
            is_last = message["type"] == "http.response.body" and not message.get("more_body")
            if not (is_last and self._more and account.paced):
                await send(message)
                return
            await send({**message, "more_body": True})
            self._holding.resize(min(self._holding.size, _DISCARDING_BYTES))
            while self._more:
                await self.discard()
            await send({**message, "body": b""})

        return send_and_discard_the_rest

    def _too_large(self) -> RefusalError:
        limit = self._limit // 1000
        if self._is_file:
            return RefusalError(language.Message("error.file.too_large", limit=limit), 413)
        return refusal(413, "too_large", limit=limit)

    async def _next(self) -> Message:
        message = await self._receive()
        self._more = message.get("more_body", False)
        self._holding.account.charge(len(message.get("body", b"")) * _SECONDS_A_BYTE, within=0)
        return message


def bounded_send(scope: Scope, receive: Receive, send: Send, holding: Holding) -> Send:
    """A large answer goes out in pieces, so that it is counted until its caller has read it."""
    refused = False

    async def send_within_limit(message: Message) -> None:
        nonlocal refused
        if message["type"] == "http.response.start":
            size = int(Headers(scope=message).get("content-length", 0))
            try:
                if size > MAX_MESSAGE_BYTES:
                    holding.grow(size)
            except RefusalError as error:
                refused = True
                await error_response(error)(scope, receive, send)
        if refused:
            return
        body, first = message.get("body", b""), 0
        while len(body) - first > MAX_MESSAGE_BYTES:
            piece = body[first : first + MAX_MESSAGE_BYTES]
            await send({**message, "body": piece, "more_body": True})
            first += MAX_MESSAGE_BYTES
        await send({**message, "body": body[first:]} if first else message)

    return send_within_limit
