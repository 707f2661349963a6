"""Starts, reuses and ends the child processes of one kind of work.

AnyIO has one pool for all kinds. There, giving up a review could kill the process in which a bot
has warmed up, and a bot could not have a higher priority than a review.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import anyio

from torreon.engine.house.registry import added_rules
from torreon.server.errors import refusal
from torreon.server.limits.accounts import Account, charged, current
from torreon.server.workers.child import LENGTH, Call, packed

# An `urgent` process has the server's own priority, and the others a lower one. `ps` shows it.
Role = Literal["urgent", "background", "solver"]
_Reply = tuple[str, Any]

_alive: set["_Child"] = set()


class _Child:
    def __init__(self, process: Process) -> None:
        self.process = process
        self.last_account: Account | None = None
        self.idle_timer: asyncio.TimerHandle | None = None
        _alive.add(self)

    async def call(self, call: bytes, on_progress: Callable[..., None] | None) -> _Reply | None:
        """Returns the final reply, or None if the process has died."""
        calls, replies = self.process.stdin, self.process.stdout
        assert calls is not None
        assert replies is not None
        try:
            calls.write(call)
            while True:
                header = await replies.readexactly(LENGTH.size)
                reply = await replies.readexactly(*LENGTH.unpack(header))
                with charged():
                    kind, value = pickle.loads(reply)
                if kind != "progress":
                    return kind, value
                if on_progress:
                    on_progress(*value)
        except (EOFError, OSError, RuntimeError):
            return None

    def kill(self) -> None:
        _alive.discard(self)
        with suppress(ProcessLookupError):
            self.process.kill()


class ProcessPool:
    """A cancelled job has `grace` seconds to end before its process is killed.

    A process is kept for `idle_seconds` after a job, with its imports and caches.
    """

    def __init__(self, role: Role, grace: float, idle_seconds: float = 900) -> None:
        self._role = role
        self._grace = grace
        self._idle_seconds = idle_seconds
        self._idle: list[_Child] = []

    async def run(
        self,
        work: Callable[..., Any],
        *args: object,
        on_progress: Callable[..., None] | None = None,
    ) -> Any:
        """With `on_progress`, `work` gets one more argument: a function that calls it here."""
        call: Call = added_rules(), work, args, on_progress is not None
        with charged():
            message = packed(call)
        child = self._take_idle() or await self._start()
        calling = asyncio.create_task(child.call(message, on_progress))
        try:
            reply = await asyncio.shield(calling)
        finally:
            await self._put_back(child, calling)
        if reply is None:
            raise refusal(503, "worker_died")
        kind, value = reply
        if kind == "error":
            raise value
        return value

    def _take_idle(self) -> _Child | None:
        """Prefers the process that last served this address, whose variant is in its cache."""
        self._idle = [each for each in self._idle if each in _alive]
        account = current.get(None)
        for child in sorted(self._idle, key=lambda each: each.last_account is not account):
            self._idle.remove(child)
            if child.idle_timer:
                child.idle_timer.cancel()
            if child.process.returncode is None:
                return child
            child.kill()
        return None

    async def _start(self) -> _Child:
        command = sys.executable, "-P", "-m", "torreon.server.workers.child"
        process = await asyncio.create_subprocess_exec(
            *command, str(os.getpid()), self._role, stdin=PIPE, stdout=PIPE
        )
        return _Child(process)

    async def _put_back(self, child: _Child, calling: asyncio.Task[_Reply | None]) -> None:
        with anyio.CancelScope(shield=True):
            try:
                if not calling.done():
                    await asyncio.wait([calling], timeout=self._grace)
            finally:
                replied = calling.done() and not calling.exception() and calling.result()
                if replied and self._idle_seconds:
                    child.last_account = current.get(None)
                    loop = asyncio.get_running_loop()
                    child.idle_timer = loop.call_later(self._idle_seconds, child.kill)
                    self._idle.append(child)
                else:
                    child.kill()
            if child not in _alive:
                await child.process.wait()


async def end_worker_processes() -> None:
    for child in list(_alive):
        child.kill()
        await child.process.wait()
