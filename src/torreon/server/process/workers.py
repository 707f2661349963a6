"""Runs slow work away from the event loop, a bounded amount at a time."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from anyio import to_thread

from torreon.server.costs.fair_queue import FairQueue
from torreon.server.costs.hanging_up import until_caller_leaves
from torreon.server.costs.meter import charging
from torreon.server.process.children import Children

Args = TypeVarTuple("Args")
Answer = TypeVar("Answer")


class Worker:
    """Give each kind of work a `Worker` of its own, so that it can hold up no other kind.

    `at_once` and `waiting` are those of a `FairQueue`. Processes give way to the server, unless
    they are `urgent`. A job that nobody waits for has `grace` seconds to end before it is killed.
    """

    def __init__(
        self, at_once: int = 2, waiting: int = 60, urgent: bool = False, grace: float = 0.3
    ) -> None:
        self._queue = FairQueue(at_once, waiting)
        self._children = Children(urgent, grace)

    async def in_thread(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """Only for work of a millisecond or so: a busy thread slows every table."""
        async with self._queue.place():
            return await to_thread.run_sync(charging(partial(work, *args)), abandon_on_cancel=True)

    async def in_process(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """The function, its arguments and its answer must be picklable.

        The job ends if the call is cancelled, or if the HTTP request that made it is given up.
        """
        with until_caller_leaves():
            async with self._queue.place():
                answer: Answer = await self._children.run(work, args)
                return answer


# For whatever takes a fraction of a second, and needs no library that is slow to load.
errands = Worker(waiting=200)
# For reading users' files, which can take many seconds.
imports = Worker()
