"""Plays the bots' turns. A bot's command carries a version like any other, so it acts once."""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context

from torreon.errors import TorreonError
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.tables.keys import short_id
from torreon.server.tables.live_table import LiveTable
from torreon.server.workers.jobs import bot_command
from torreon.server.workers.pool import Worker
from torreon.server.workers.solves import Solves
from torreon.table import BOT, BotTurn, StaleError, due

log = logging.getLogger(__name__)

# These bots answer in microseconds. The others take longer, and run in worker processes.
_QUICK = ("random", "gentle", "easy", "medium")
_FIRST_RETRY = 0.5
_LONGEST_RETRY = 8.0
# The process that saved an event plays the bot that is then due. Others step in if it does not.
_TAKEOVER_SECONDS = 2.0
# However many bots play each other at full speed, a person's move queues behind only this many.
_MOVING_AT_ONCE = 8
_WAITING = 10_000


class Bots:
    def __init__(self, solves: Solves) -> None:
        self._solves = solves
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._changes: dict[str, asyncio.Event] = {}
        self._moving = FairQueue(_MOVING_AT_ONCE, _WAITING)
        self._quick_bots = Worker(4, _WAITING)
        self._slow_bots = Worker(3, _WAITING, urgent=True)
        # Tables that nobody watches move one at a time, and quick bots apart from the others.
        self._unattended = {quick: FairQueue(1, _WAITING) for quick in (True, False)}
        self._unattended_slow_bots = Worker(1, _WAITING)
        self._set_aside: dict[str, asyncio.Timeout] = {}

    def playing(self, live: LiveTable) -> bool:
        return live.id in self._turns

    def changed(self, live: LiveTable) -> None:
        if live.id in self._changes:
            self._changes[live.id].set()
        self.wake(live)

    def wake(self, live: LiveTable) -> None:
        if waiting := self._set_aside.pop(live.id, None):
            waiting.reschedule(0)
        if live.id not in self._turns and due(live.table):
            self._changes[live.id] = asyncio.Event()
            self._turns[live.id] = asyncio.create_task(self._play(live), context=Context())

    async def close(self) -> None:
        turns = list(self._turns.values())
        for turn in turns:
            turn.cancel()
        await asyncio.gather(*turns, return_exceptions=True)

    async def _play(self, live: LiveTable) -> None:
        retry = _FIRST_RETRY
        try:
            while turn := due(live.table):
                try:
                    await live.memory.account.start(self._take(live, turn))
                    retry = _FIRST_RETRY
                except StaleError:
                    pass  # Somebody acted meanwhile, so see who is due now.
                except Exception as error:
                    cause = error if isinstance(error, TorreonError) else repr(error)
                    log.warning("Table %s: the %s bot: %s", short_id(live.id), turn.level, cause)
                    if retry == _LONGEST_RETRY and not live.audience:
                        return  # The next visit wakes it again.
                    await self._changes_within(live, retry)
                    retry = min(retry * 2, _LONGEST_RETRY)
        finally:
            del self._turns[live.id], self._changes[live.id]

    async def _take(self, live: LiveTable, turn: BotTurn) -> None:
        self._changes[live.id].clear()
        began = time.monotonic()
        if live.changed_elsewhere and not await self._pause(live, turn, began + _TAKEOVER_SECONDS):
            return
        if not turn.state.rolling:
            await self._solves.prepare(turn.level, turn.state.game)
        if live.attended:
            await self._move(live, turn, self._slow_bots, began)
        elif await self._pause(live, turn, began):
            await (
                self._move(live, turn, self._slow_bots, began)
                if live.attended
                else self._move_unattended(live, turn, began)
            )

    async def _move_unattended(self, live: LiveTable, turn: BotTurn, began: float) -> None:
        """Queues behind other unwatched tables. A visit ends the wait, and the turn restarts."""
        try:
            async with asyncio.timeout(None) as waiting:
                self._set_aside[live.id] = waiting
                async with self._unattended[_is_quick(turn)].place():
                    if self._set_aside.pop(live.id, None):
                        await self._move(live, turn, self._unattended_slow_bots, began)
        except TimeoutError:
            pass
        finally:
            self._set_aside.pop(live.id, None)

    async def _move(self, live: LiveTable, turn: BotTurn, worker: Worker, began: float) -> None:
        await live.memory.account.turn()
        if turn.state.rolling:
            command = turn.command()
        elif _is_quick(turn):
            command = await self._quick_bots.in_thread(bot_command, turn)
        else:
            command = await worker.in_process(bot_command, turn)
        if await self._pause(live, turn, began):
            await live.memory.account.turn()
            async with self._moving.place():
                await live.command(BOT, command, turn.version)

    async def _pause(self, live: LiveTable, turn: BotTurn, began: float) -> bool:
        """Waits out the bot's pause, and returns whether the turn is still the bot's.

        A change of pace alters the length of the pause, but never starts it again.
        """
        table = live.table
        while latest := turn if table.version == turn.version else due(table):
            if table.changed_at > turn.version or latest.level != turn.level:
                break
            self._changes[live.id].clear()
            if not await self._changes_within(live, began + latest.pause - time.monotonic()):
                return True
        return False

    async def _changes_within(self, live: LiveTable, seconds: float) -> bool:
        change = self._changes[live.id]
        if seconds > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await change.wait()
        return change.is_set()


def _is_quick(turn: BotTurn) -> bool:
    return turn.level in _QUICK or turn.state.rolling
