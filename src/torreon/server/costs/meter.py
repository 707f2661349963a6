"""Measures the processor time that work takes in the server's process, and charges it."""

import asyncio
import gc
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable
from contextvars import Context
from typing import Any, TypeVar

from torreon.server.costs.account import Account, current

Outcome = TypeVar("Outcome")

_SLICE_SECONDS = 0.0005


class _Clock:
    """A thread's processor time without garbage collection, which falls on whoever is running."""

    def __init__(self) -> None:
        self._began = self._collecting = 0.0
        gc.callbacks.append(self._note)

    def __call__(self) -> float:
        return time.thread_time() - self._collecting

    def _note(self, phase: str, details: object) -> None:
        if phase == "start":
            self._began = time.thread_time()
        else:
            self._collecting += time.thread_time() - self._began


_clock = _Clock()


def metered(account: Account, work: Coroutine[Any, Any, Outcome]) -> Awaitable[Outcome]:
    """Charges each stretch that `work` runs between one wait and the next."""
    return _stretches(account, work) if account.paced else work


@types.coroutine
def _stretches(
    account: Account, work: Coroutine[Any, Any, Outcome]
) -> Generator[Any, Any, Outcome]:
    error: BaseException | None = None
    while True:
        began = _clock()
        try:
            awaited = work.send(None) if error is None else work.throw(error)
        except StopIteration as ended:
            outcome: Outcome = ended.value
            return outcome
        finally:
            error = None
            account.charge(max(_clock() - began, 0))
        try:
            yield awaited
        except BaseException as thrown:
            error = thrown


def start(account: Account, work: Coroutine[Any, Any, Outcome]) -> asyncio.Task[Outcome]:
    """A task at this account's cost, which may outlive the request that starts it."""

    async def run() -> Outcome:
        current.set(account)
        return await metered(account, work)

    task = asyncio.create_task(run(), context=Context())
    task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has begun.
    return task


def charging(work: Callable[[], Outcome], account: Account | None = None) -> Callable[[], Outcome]:
    """The same work, charged wherever it runs: in a thread too it keeps the GIL from the loop."""
    account = account or current.get(None)
    if account is None or not account.paced:
        return work

    def charged() -> Outcome:
        began = _clock()
        try:
            return work()
        finally:
            account.charge(max(_clock() - began, 0))

    return charged


async def in_slices(items: Iterable[Outcome]) -> list[Outcome]:
    """Lists what is slow to produce, and lets other work in between."""
    account, made = current.get(), []
    pause_at = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        made.append(item)
        if time.perf_counter() > pause_at:
            await account.turn()
            pause_at = time.perf_counter() + _SLICE_SECONDS
    return made
