"""Bounds the bodies of requests and answers, and counts the memory that they take."""

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from torreon.records import MAX_RECORD_BYTES
from torreon.server.costs.account import Holding
from torreon.server.errors import RefusalError, error_response, refusal
from torreon.server.requests.limits import Caller, Limits

MAX_MESSAGE_BYTES = 64_000

# A record is the one large thing. These routes read theirs in another process.
_TAKE_RECORDS = ("/api/tables", "/api/records", "/api/records/bags", "/api/files")
# A body exists in pieces, joined, and twice more on its way to another process.
_COPIES = 4


def bounded_receive(
    scope: Scope, receive: Receive, holding: Holding, limits: Limits, caller: Caller
) -> Receive:
    limit = MAX_RECORD_BYTES if scope["path"] in _TAKE_RECORDS else MAX_MESSAGE_BYTES
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        size = len(message.get("body", b""))
        before, received = received, received + size
        if received > limit:
            raise refusal(413, "too_large", limit=limit // 1000)
        if before <= MAX_MESSAGE_BYTES < received:
            limits.count("uploads", caller)
        if size:
            holding.grow(size * _COPIES, new_work=received > MAX_MESSAGE_BYTES)
            is_whole = not message.get("more_body")
            await holding.account.turn_to_parse(min(received, MAX_MESSAGE_BYTES) if is_whole else 0)
        return message

    return receive_within_limit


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
