"""Runs slow work away from the event loop, a bounded amount at a time."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_thread
from starlette.types import Receive

from torreon.server.errors import CLIENT_LEFT, refusal
from torreon.server.limits.accounts import charged
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.workers.processes import ProcessPool

Args = TypeVarTuple("Args")
Answer = TypeVar("Answer")

# The ASGI `receive` of the HTTP request that is being served, if one is.
request_receive: ContextVar[Receive] = ContextVar("request_receive")


class Worker:
    """Each kind of work has a `Worker` of its own, so that it can hold up no other kind.

    `at_once` and `waiting` are those of a `FairQueue`, and `grace` is that of a `ProcessPool`.
    The processes have a lower priority than the server, unless they are `urgent`.
    """

    def __init__(
        self, at_once: int = 2, waiting: int = 60, urgent: bool = False, grace: float = 0.3
    ) -> None:
        self._queue = FairQueue(at_once, waiting)
        self._processes = ProcessPool("urgent" if urgent else "background", grace)

    async def in_thread(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """A thread suits only work of a millisecond or so: it takes the GIL from every table."""
        async with self._queue.place():
            return await to_thread.run_sync(charged()(work), *args, abandon_on_cancel=True)

    async def in_process(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """The function, its arguments and its answer must be picklable.

        The job ends if the call is cancelled, or if the client of the HTTP request disconnects.
        """
        with until_client_leaves():
            async with self._queue.place():
                answer: Answer = await self._processes.run(work, *args)
                return answer


# This worker takes jobs of a fraction of a second that need no library that is slow to load.
short_jobs = Worker(waiting=200)
# This worker reads users' files, which can take many seconds.
file_readers = Worker()


@contextmanager
def until_client_leaves() -> Iterator[None]:
    """Cancels the block if the HTTP client disconnects. The request's body must have been read."""
    receive = request_receive.get(None)
    if receive is None:
        yield
        return
    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(_cancel_on_disconnect(receive, scope))
        try:
            yield
        finally:
            watching.cancel()
    if scope.cancelled_caught:
        raise refusal(CLIENT_LEFT, "left")


async def _cancel_on_disconnect(receive: Receive, scope: anyio.CancelScope) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    scope.cancel()
