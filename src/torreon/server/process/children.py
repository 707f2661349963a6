"""The processes of one kind of work.

AnyIO's pool is one for all kinds. There, giving up a review could kill the process in which a bot
has warmed up, and a bot could not have a higher priority than a review.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import anyio

from torreon.engine.house.registry import added_rules
from torreon.server.costs.account import Account, current
from torreon.server.errors import refusal
from torreon.server.process.child import LENGTH, packed, with_rules

_IDLE_SECONDS = 900
_alive: set["_Child"] = set()


class _Child:
    def __init__(self, process: Process) -> None:
        self.process = process
        self.served: Account | None = None
        self.ending: asyncio.TimerHandle | None = None
        _alive.add(self)

    async def call(self, call: bytes) -> bytes | None:
        """None if the process has died."""
        calls, outcomes = self.process.stdin, self.process.stdout
        assert calls is not None
        assert outcomes is not None
        try:
            calls.write(call)
            header = await outcomes.readexactly(LENGTH.size)
            return await outcomes.readexactly(*LENGTH.unpack(header))
        except (EOFError, OSError, RuntimeError):
            return None

    def kill(self) -> None:
        _alive.discard(self)
        with suppress(ProcessLookupError):
            self.process.kill()


class Children:
    def __init__(self, urgent: bool, grace: float) -> None:
        self._priority = "urgent" if urgent else "background"
        self._grace = grace
        self._idle: list[_Child] = []

    async def run(self, work: Callable[..., Any], args: tuple[object, ...]) -> Any:
        if rules := added_rules():
            work, args = with_rules, (rules, work, *args)
        call = packed((work, args))
        child = self._take_idle() or await self._start()
        calling = asyncio.create_task(child.call(call))
        try:
            outcome = await asyncio.shield(calling)
        finally:
            await self._put_back(child, calling)
        if outcome is None:
            raise refusal(503, "worker_died")
        answer, error = pickle.loads(outcome)
        if error:
            raise error
        return answer

    def _take_idle(self) -> _Child | None:
        """By preference the one that last served this address: it has that variant in its cache."""
        self._idle = [each for each in self._idle if each in _alive]
        account = current.get(None)
        for child in sorted(self._idle, key=lambda each: each.served is not account):
            self._idle.remove(child)
            if child.ending:
                child.ending.cancel()
            if child.process.returncode is None:
                return child
            child.kill()
        return None

    async def _start(self) -> _Child:
        line = sys.executable, "-P", "-m", "torreon.server.process.child"
        process = await asyncio.create_subprocess_exec(
            *line, str(os.getpid()), self._priority, stdin=PIPE, stdout=PIPE
        )
        return _Child(process)

    async def _put_back(self, child: _Child, calling: asyncio.Task[bytes | None]) -> None:
        with anyio.CancelScope(shield=True):
            try:
                if not calling.done():
                    await asyncio.wait([calling], timeout=self._grace)
            finally:
                if calling.done() and calling.result() is not None:
                    child.served = current.get(None)
                    child.ending = asyncio.get_running_loop().call_later(_IDLE_SECONDS, child.kill)
                    self._idle.append(child)
                else:
                    child.kill()
            if child not in _alive:
                await child.process.wait()


async def end_children() -> None:
    for child in list(_alive):
        child.kill()
        await child.process.wait()
