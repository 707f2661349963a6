"""Runs slow work away from the event loop, a bounded amount at a time."""

import os
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process, to_thread

from torreon.processes import work_in_background
from torreon.server.errors import refusal

Args = TypeVarTuple("Args")
Answer = TypeVar("Answer")


class Worker:
    """At most `at_once` jobs run and `waiting` wait; one more is refused with 429.

    Give each kind of work a `Worker` of its own, so that it can hold up no other kind.
    """

    def __init__(self, at_once: int = 1, waiting: int = 8) -> None:
        self._limiter = anyio.CapacityLimiter(at_once)
        self._most_jobs = at_once + waiting
        self._jobs = 0

    async def in_thread(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For work of a moment, or on objects that are costly to copy."""
        with self:
            return await to_thread.run_sync(
                work, *args, abandon_on_cancel=True, limiter=self._limiter
            )

    async def in_process(self, work: Callable[[*Args], Answer], *args: *Args) -> Answer:
        """For long work. The function, its arguments and its answer must be picklable.

        Cancelling the call, as `asyncio.timeout` does, kills the process. Idle ones are reused.
        """
        with self:
            answer: Answer = await to_process.run_sync(
                _as_child, os.getpid(), work, args, cancellable=True, limiter=self._limiter
            )
            return answer

    def __enter__(self) -> None:
        if self._jobs >= self._most_jobs:
            raise refusal(429, "busy")
        self._jobs += 1

    def __exit__(self, *error: object) -> None:
        self._jobs -= 1


def _as_child(server_id: int, work: Callable[..., Answer], args: tuple[object, ...]) -> Answer:
    work_in_background(server_id)
    return work(*args)
