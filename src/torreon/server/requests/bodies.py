"""Bounds the bodies of requests and responses, and counts the memory and time that they take."""

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from torreon import language
from torreon.records import MAX_RECORD_BYTES
from torreon.server.errors import RefusalError, error_response
from torreon.server.limits.accounts import Reservation

MAX_MESSAGE_BYTES = 64_000

# A body exists in pieces, joined, and twice more on its way to another process.
_COPIES = 4
# A connection holds this much while the rest of a refused body is thrown away.
_DISCARDING_BYTES = 500_000
# The libraries' work on a body cannot be timed, so it is charged by the byte. Only a small body is
# parsed in this process, and a response may be compressed.
_RECEIVING_SECONDS = 5e-9
_PARSING_SECONDS = 5e-7
_SENDING_SECONDS = 5e-8


async def read_large_body(request: Request, is_file: bool = True) -> bytes:
    """Reads a body that may be as large as a record. A worker must parse it."""
    body: RequestBody = request.state.body
    body.limit, body.is_file = MAX_RECORD_BYTES, is_file
    return await request.body()


class RequestBody:
    """Reads a request's body within its limit, at the pace that its sender's account allows."""

    def __init__(self, scope: Scope, receive: Receive, memory: Reservation) -> None:
        self.limit = MAX_MESSAGE_BYTES
        self.is_file = False
        self._receive = receive
        self._memory = memory
        self._account = memory.account
        self._received = 0
        self._more = any(
            name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"]
        )

    async def receive(self) -> Message:
        message = await self._next()
        size = len(message.get("body", b""))
        before, self._received = self._received, self._received + size
        if self._received > self.limit:
            key = "error.file.too_large" if self.is_file else "server.error.too_large"
            raise RefusalError(language.Message(key, limit=self.limit // 1000), 413)
        if before <= MAX_MESSAGE_BYTES < self._received:
            self._account.count("uploads")
        if size:
            is_large = self._received > MAX_MESSAGE_BYTES
            self._memory.grow(size * _COPIES, new_work=is_large)
            await self._account.turn()
            self._account.charge(0 if is_large else size * _PARSING_SECONDS)
        return message

    async def discard(self) -> Message:
        """Receives what no route wants.

        All reading goes through here or `receive`, so that the body's end is seen: asking for more
        after it would wait until the connection closes.
        """
        message = await self._next()
        if self._more:
            await self._account.turn()
        return message

    def discarding_the_rest(self, send: Send) -> Send:
        """Holds back the response's end, after which Uvicorn would read the rest uncharged."""

        async def send_and_discard(message: Message) -> None:
            is_last = message["type"] == "http.response.body" and not message.get("more_body")
            if not (is_last and self._more and self._account.throttled):
                await send(message)
                return
            await send({**message, "more_body": True})
            self._memory.resize(min(self._memory.size, _DISCARDING_BYTES))
            while self._more:
                await self.discard()
            await send({**message, "body": b""})

        return send_and_discard

    async def _next(self) -> Message:
        message = await self._receive()
        self._more = message.get("more_body", False)
        self._account.charge(len(message.get("body", b"")) * _RECEIVING_SECONDS)
        return message


def bounded_send(scope: Scope, receive: Receive, send: Send, memory: Reservation) -> Send:
    """Sends a large response in pieces, so that its memory counts until the client has read it."""
    refused = False

    async def send_within_limit(message: Message) -> None:
        nonlocal refused
        if message["type"] == "http.response.start":
            size = int(Headers(scope=message).get("content-length", 0))
            try:
                if size > MAX_MESSAGE_BYTES:
                    memory.grow(size)
            except RefusalError as error:
                refused = True
                await error_response(error)(scope, receive, send)
        if refused:
            return
        body, first = message.get("body", b""), 0
        memory.account.charge(len(body) * _SENDING_SECONDS)
        while len(body) - first > MAX_MESSAGE_BYTES:
            piece = body[first : first + MAX_MESSAGE_BYTES]
            await send({**message, "body": piece, "more_body": True})
            first += MAX_MESSAGE_BYTES
        await send({**message, "body": body[first:]} if first else message)

    return send_within_limit
