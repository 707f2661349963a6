"""A queue in which addresses take turns, however much each has asked for."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from torreon.server.errors import refusal
from torreon.server.limits.accounts import Account, current


class FairQueue:
    """`at_once` jobs run together, and a remote address gets at most half of those places.

    Each address may have `waiting` more jobs in line. Any beyond that is refused with 429.
    """

    def __init__(self, at_once: int, waiting: int) -> None:
        self._at_once = at_once
        self._most_waiting = waiting
        self._running: Counter[Account | None] = Counter()
        # Each address has a line, and the lines are served in this order.
        self._lines: dict[Account | None, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        account = current.get(None)
        await self._enter(account)
        try:
            yield
        finally:
            self._leave(account)

    async def _enter(self, account: Account | None) -> None:
        if self._has_room(account):
            self._running[account] += 1
            return
        if len(self._lines.get(account, ())) >= self._most_waiting:
            raise refusal(429, "busy")
        called = asyncio.get_running_loop().create_future()
        self._lines.setdefault(account, deque()).append(called)
        try:
            await asyncio.shield(called)
        except asyncio.CancelledError:
            if called.done():
                self._leave(account)
            else:
                self._take_out(account, called)
            raise

    def _leave(self, account: Account | None) -> None:
        self._running[account] -= 1
        if not self._running[account]:
            del self._running[account]
        if account in self._lines:
            self._lines[account] = self._lines.pop(account)
        for waiting, line in self._lines.items():
            if self._has_room(waiting):
                self._running[waiting] += 1
                line[0].set_result(None)
                self._take_out(waiting, line[0])
                return

    def _take_out(self, account: Account | None, called: asyncio.Future[None]) -> None:
        self._lines[account].remove(called)
        if not self._lines[account]:
            del self._lines[account]

    def _has_room(self, account: Account | None) -> bool:
        most = self._at_once if account is None or account.local else max(self._at_once // 2, 1)
        return self._running[account] < most and self._running.total() < self._at_once
