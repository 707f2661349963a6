"""All the tables of one process: opens them, loads them, and lets idle ones leave memory."""

import asyncio
import logging
import time
from collections.abc import Callable

from torreon.language import Json
from torreon.server import keys
from torreon.server.bots import Bots
from torreon.server.errors import refusal
from torreon.server.room import Room
from torreon.server.solves import Solves
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.workers import Worker
from torreon.table import Opening, Table, open_table

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.solves = Solves()
        self._bots = Bots(self.solves)
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._replays = Worker(at_once=4, waiting=10_000)

    async def open(self, make_opening: Callable[[], Opening]) -> tuple[Room, str]:
        """A new table and its host's token. The opening is made off the loop: it may be long."""
        table_id, holder, token = keys.new_table_id(), keys.new_holder(), keys.new_token()

        def lay() -> tuple[Json, Table]:
            event = open_table(make_opening(), holder)
            return event, Table([event])

        event, table = await self._replays.in_thread(lay)
        await self.solves.admit(table)
        along = [
            statements.new_table(table_id, None),
            statements.new_token(table_id, keys.digest(token), holder),
        ]
        await self.store.append(table_id, 1, event, along)
        return self._admit(table_id, table), token

    async def room(self, table_id: str) -> Room:
        if room := self.rooms.get(table_id):
            room.used_at = time.monotonic()
            return room
        if not keys.TABLE_ID.fullmatch(table_id):
            raise refusal(404, "no_table")
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def close(self) -> None:
        await self._bots.close()
        await self.solves.close()
        await self.store.close()

    async def _load(self, table_id: str) -> Room:
        try:
            events = await self.store.events(table_id)
            if not events:
                raise refusal(404, "no_table")
            return self._admit(table_id, await self._replays.in_thread(Table, events))
        finally:
            del self._loading[table_id]

    def _admit(self, table_id: str, table: Table) -> Room:
        room = self.rooms[table_id] = Room(table_id, table, self.store, self._bots.wake)
        self._bots.wake(room)
        return room
