"""Plays the bots' turns. A bot's command carries a version like any other, so it acts once."""

import asyncio
import logging
from collections import defaultdict

from torreon import api
from torreon.games import find_game
from torreon.language import Json
from torreon.server.room import Room
from torreon.server.solves import Solves
from torreon.server.workers import Worker
from torreon.table import BOT, BotTurn, StaleError, due

log = logging.getLogger(__name__)

# These answer in microseconds. The others take longer, and get processes of their own.
_QUICK = ("random", "easy", "medium")
_LONGEST_RETRY = 30.0


class Bots:
    def __init__(self, solves: Solves) -> None:
        self._solves = solves
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._workers: dict[str, Worker] = defaultdict(lambda: Worker(at_once=3, waiting=10_000))

    def playing(self, room: Room) -> bool:
        return room.id in self._turns

    def wake(self, room: Room) -> None:
        if room.id not in self._turns and due(room.table):
            self._turns[room.id] = asyncio.create_task(self._play(room))

    async def close(self) -> None:
        turns = list(self._turns.values())
        for turn in turns:
            turn.cancel()
        await asyncio.gather(*turns, return_exceptions=True)

    async def _play(self, room: Room) -> None:
        retry = 0.5
        try:
            while turn := due(room.table):
                try:
                    await self._take(room, turn)
                    retry = 0.5
                except StaleError:
                    pass  # Somebody acted meanwhile, so see who is due now.
                except Exception as error:
                    log.warning("Table %s: bot %s will try again: %r", room.id, turn.level, error)
                    await asyncio.sleep(retry)
                    retry = min(retry * 2, _LONGEST_RETRY)
        finally:
            del self._turns[room.id]

    async def _take(self, room: Room, turn: BotTurn) -> None:
        loop = asyncio.get_running_loop()
        not_before = loop.time() + turn.pause
        command = await self._think(turn)
        await asyncio.sleep(max(not_before - loop.time(), 0))
        await room.command(BOT, command, turn.version)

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


def _choose(game: str, rules: Json, position: str, level: str, seed: int) -> str:
    state = find_game(game)(rules).parse(position)
    return BotTurn(level, state, seed, version=0, pause=0).command(api.bot)
