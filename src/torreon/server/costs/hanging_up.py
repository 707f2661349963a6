"""Stops slow work when the request that asked for it has been given up."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import anyio
from starlette.types import Receive

from torreon.server.errors import refusal

# The HTTP request that is being served, if one is. Its body must have been read.
receiving: ContextVar[Receive] = ContextVar("receiving")

# As nginx logs it. Nobody is there to read it.
CALLER_LEFT = 499


@contextmanager
def until_caller_leaves() -> Iterator[None]:
    receive = receiving.get(None)
    if receive is None:
        yield
        return
    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(_cancel_on_leaving(receive, scope))
        try:
            yield
        finally:
            watching.cancel()
    if scope.cancelled_caught:
        raise refusal(CALLER_LEFT, "left")


async def _cancel_on_leaving(receive: Receive, scope: anyio.CancelScope) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    scope.cancel()
