"""Measures the processor time that work takes in the server's process, and charges it."""

import asyncio
import gc
import threading
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Any, TypeVar

from torreon.server.costs.account import Account, current

Outcome = TypeVar("Outcome")

_SLICE_SECONDS = 0.0005


class _Clock(threading.local):
    """A thread's processor time, without the work that falls on whoever happens to be running."""

    uncharged = 0.0
    _collecting_since = 0.0

    def __call__(self) -> float:
        return time.thread_time() - self.uncharged

    def note_collection(self, phase: str, details: object) -> None:
        if phase == "start":
            self._collecting_since = time.thread_time()
        else:
            self.uncharged += time.thread_time() - self._collecting_since


_clock = _Clock()
gc.callbacks.append(_clock.note_collection)


@contextmanager
def uncharged() -> Iterator[None]:
    """For work that is done once for everybody, and never waits. Its first caller would stall."""
    began = _clock()
    try:
        yield
    finally:
        _clock.uncharged = time.thread_time() - began


def metered(account: Account, work: Coroutine[Any, Any, Outcome]) -> Awaitable[Outcome]:
    """Charges each stretch that `work` runs between one wait and the next."""
    return _stretches(account, work) if account.paced else work


@types.coroutine
def _stretches(
    account: Account, work: Coroutine[Any, Any, Outcome]
) -> Generator[Any, Any, Outcome]:
    error: BaseException | None = None
    while True:
        began, began_at = _clock(), time.perf_counter()
        try:
            awaited = work.send(None) if error is None else work.throw(error)
        except StopIteration as ended:
            outcome: Outcome = ended.value
            return outcome
        finally:
            error = None
            _charge_since(account, began, began_at)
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
        began, began_at = _clock(), time.perf_counter()
        try:
            return work()
        finally:
            _charge_since(account, began, began_at)

    return charged


def _charge_since(account: Account, began: float, began_at: float) -> None:
    account.charge(max(_clock() - began, 0), within=time.perf_counter() - began_at)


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
