"""All the tables of one process: opens them, loads them, and lets idle ones leave memory."""

import asyncio
import logging
import time
from collections.abc import Callable

from torreon.server.errors import refusal
from torreon.server.options import Options
from torreon.server.process.logs import short
from torreon.server.process.workers import Worker
from torreon.server.requests.limits import Limits, over_limit
from torreon.server.solving.solves import Solves
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.server.tables import keys
from torreon.server.tables.bots import Bots
from torreon.server.tables.live_table import LiveTable
from torreon.table import Event, Opening, Table, open_table

log = logging.getLogger(__name__)

# When memory is full, a table that nobody watches gives way after this long.
_BRIEFLY_IDLE = 5


class TableRegistry:
    def __init__(self, store: Store, options: Options, limits: Limits) -> None:
        self.store = store
        self.options = options
        self.limits = limits
        self.loaded: dict[str, LiveTable] = {}
        self.solves = Solves(options)
        self._bots = Bots(self.solves)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._openings = Worker(at_once=2, waiting=2000)
        self._replays = Worker(at_once=4, waiting=10_000)

    async def open(self, make_opening: Callable[[], Opening]) -> tuple[LiveTable, str]:
        """A new table and its host's token. The opening is made off the loop: it may be long."""
        if not self._make_space():
            raise over_limit("tables", self.options.limit("tables"), 503)
        holder, token = keys.new_holder(), keys.new_token()

        def lay() -> tuple[Event, Table]:
            event = open_table(make_opening(), holder)
            return event, Table([event])

        event, table = await self._openings.in_thread(lay)
        if not table.play.result:
            await self.solves.admit([player.bot for player in table.players], table.game)
        while True:
            table_id = keys.new_table_id()
            along = [
                statements.new_table(table_id, keys.new_code() if table.online else None),
                statements.new_token(table_id, keys.digest(token), holder),
            ]
            try:
                await self.store.append(table_id, 1, event, along)
            except ConflictError:
                continue  # Another table has that code.
            log.debug("Table %s: opened for %s", short(table_id), table.game.name)
            live = self._admit(table_id, table)
            live.touched_at = live.used_at
            live.recognise(token, holder)
            return live, token

    async def find(self, table_id: str) -> LiveTable:
        if live := self.loaded.get(table_id):
            live.used_at = time.monotonic()
            self._bots.wake(live)
            return live
        if not keys.TABLE_ID.fullmatch(table_id):
            raise refusal(404, "no_table")
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    def table_ids(self) -> list[str]:
        return [*self.loaded, *self._loading]

    def holds(self, table_id: str) -> bool:
        return table_id in self.loaded or table_id in self._loading

    def release_idle(self, seconds: float) -> None:
        idle_since = time.monotonic() - seconds
        for live in list(self.loaded.values()):
            if live.used_at < idle_since and not live.audience and not self._bots.playing(live):
                del self.loaded[live.id]

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self._bots.close()
        await self.solves.close()
        await self.store.close()

    def _make_space(self) -> bool:
        limit = self.options.limit("tables")
        if len(self.loaded) >= limit:
            self.release_idle(_BRIEFLY_IDLE)
        return len(self.loaded) < limit

    async def _load(self, table_id: str) -> LiveTable:
        """A game under way is let in even past the limit on tables: only new ones are refused."""
        try:
            events = await self.store.events(table_id)
            if not events:
                raise refusal(404, "no_table")
            self._make_space()
            live = self._admit(table_id, await self._replays.in_thread(Table, events))
            live.audience.report(ask=True)
            return live
        finally:
            del self._loading[table_id]

    def _admit(self, table_id: str, table: Table) -> LiveTable:
        most_events = self.options.limit("table-events")
        live = LiveTable(table_id, table, self.store, self._bots.changed, most_events, self.solves)
        self.loaded[table_id] = live
        self._bots.wake(live)
        return live
