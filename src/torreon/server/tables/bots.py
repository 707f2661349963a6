"""Plays the bots' turns. A bot's command carries a version like any other, so it acts once."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress

from torreon import api
from torreon.games import find_game
from torreon.games.settings import Rules
from torreon.server.process.logs import short
from torreon.server.process.workers import Worker
from torreon.server.solving.solves import Solves
from torreon.server.tables.live_table import LiveTable
from torreon.table import BOT, BotTurn, StaleError, due

log = logging.getLogger(__name__)

# These answer in microseconds. The others take longer, and get processes of their own.
_QUICK = ("random", "gentle", "easy", "medium")
_FIRST_RETRY = 0.5
_LONGEST_RETRY = 8.0
# The process that saved an event plays the bot that is then due. Others step in if it does not.
_DEFERENCE = 2.0
# However many bots play each other at full speed, a person's move queues behind only these.
_MOVING_AT_ONCE = 8


class Bots:
    def __init__(self, solves: Solves) -> None:
        self._solves = solves
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._changes: dict[str, asyncio.Event] = {}
        self._moving = asyncio.Semaphore(_MOVING_AT_ONCE)
        self._workers: dict[str, Worker] = defaultdict(lambda: Worker(at_once=3, waiting=10_000))

    def playing(self, live: LiveTable) -> bool:
        return live.id in self._turns

    def changed(self, live: LiveTable) -> None:
        if live.id in self._changes:
            self._changes[live.id].set()
        self.wake(live)

    def wake(self, live: LiveTable) -> None:
        if live.id not in self._turns and due(live.table):
            self._changes[live.id] = asyncio.Event()
            self._turns[live.id] = asyncio.create_task(self._play(live))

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
                    await self._take(live, turn)
                    retry = _FIRST_RETRY
                except StaleError:
                    pass  # Somebody acted meanwhile, so see who is due now.
                except Exception as error:
                    log.warning("Table %s: the %s bot: %r", short(live.id), turn.level, error)
                    if retry == _LONGEST_RETRY and not live.audience:
                        return  # The next visit wakes it again.
                    await self._changes_within(live, retry)
                    retry = min(retry * 2, _LONGEST_RETRY)
        finally:
            del self._turns[live.id], self._changes[live.id]

    async def _take(self, live: LiveTable, turn: BotTurn) -> None:
        self._changes[live.id].clear()
        if live.follows and await self._changes_within(live, turn.pause + _DEFERENCE):
            return
        not_before = time.monotonic() + (0 if live.follows else turn.pause)
        command = await self._think(turn)
        if not await self._changes_within(live, not_before - time.monotonic()):
            async with self._moving:
                await live.command(BOT, command, turn.version)

    async def _changes_within(self, live: LiveTable, seconds: float) -> bool:
        change = self._changes[live.id]
        if seconds > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await change.wait()
        return change.is_set()

    async def _think(self, turn: BotTurn) -> str:
        worker, state = self._workers[turn.level], turn.state
        if state.rolling:
            return turn.command()
        if turn.level in _QUICK:
            return await worker.in_thread(turn.command, api.bot)
        await self._solves.prepare(turn.level, state.game)
        rules = dict(state.game.settings)
        return await worker.in_process(
            _choose, state.game.name, rules, str(state), turn.level, turn.seed
        )


def _choose(game: str, rules: Rules, position: str, level: str, seed: int) -> str:
    state = find_game(game)(rules).parse(position)
    return BotTurn(level, state, seed, version=0, pause=0).command(api.bot)
