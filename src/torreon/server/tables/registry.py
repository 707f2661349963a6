"""All the tables of one process: opens them, loads them, and lets idle ones leave memory."""

import asyncio
import logging
import time
from collections.abc import Iterator

from torreon.server.errors import over_limit, refusal
from torreon.server.limits.accounts import Limits, Reservation, charged, current, in_slices
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.requests.models import parse_new_table
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.server.tables import keys
from torreon.server.tables.bots import Bots
from torreon.server.tables.keys import short_id
from torreon.server.tables.live_table import LiveTable, empty_table_size, event_size
from torreon.server.tables.recorder import Recorder
from torreon.server.workers.pool import file_readers
from torreon.server.workers.solves import Solves
from torreon.table import Event, Table

log = logging.getLogger(__name__)

# When memory is full, a table that nobody watches gives way after this long.
_BRIEFLY_IDLE = 5
# A longer request for a table holds a record, or is a mistake. Another process reads it.
_SHORT_REQUEST = 1500
_EVENTS_AT_ONCE = 256
# A longer imported record is replayed in another process.
_STEPS_AT_ONCE = 200


class TableRegistry:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.options = limits.options
        self.limits = limits
        self.loaded: dict[str, LiveTable] = {}
        self.solves = Solves(self.options)
        self.recorder = Recorder(store, self.find)
        self._bots = Bots(self.solves)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._loads = FairQueue(at_once=8, waiting=1000)
        limits.free_memory = lambda: self.release_idle(_BRIEFLY_IDLE)

    async def open(self, request: bytes) -> tuple[LiveTable, str]:
        """Opens the table that a request's body asks for. Returns it with its host's token."""
        if not self._make_space():
            raise over_limit("tables", self.options.limit("tables"), 503)
        account, holder, token = current.get(), keys.new_holder(), keys.new_token()
        account.check_storage(new_work=True)
        if len(request) <= _SHORT_REQUEST:
            with charged():
                table, event = parse_new_table(request, holder)
        else:
            table, event = await file_readers.in_process(parse_new_table, request, holder)
        memory = Reservation(account)
        memory.grow(empty_table_size(table.game) + event_size(event), new_work=True)
        try:
            if not table.play.result:
                await self.solves.admit([player.bot for player in table.players], table.game)
            table_id = await self._store_new(table, event, holder, token)
        except BaseException:
            memory.release()
            raise
        log.debug("Table %s: opened for %s", short_id(table_id), table.game.name)
        live = self._admit(table_id, table, memory)
        live.touched_at = live.visited_at = live.used_at
        live.cache_token(token, holder)
        return live, token

    async def visit(self, table_id: str) -> LiveTable:
        """Finds a table for a client, which marks it as watched and wakes its bots."""
        live = await self.find(table_id)
        live.visited_at = time.monotonic()
        if live.memory.account is self.limits.server_account:
            live.memory.move_to(current.get())
        self._bots.wake(live)
        return live

    async def find(self, table_id: str) -> LiveTable:
        if live := self.loaded.get(table_id):
            live.used_at = time.monotonic()
            return live
        if not keys.TABLE_ID.fullmatch(table_id):
            raise refusal(404, "no_table")
        if table_id not in self._loading:
            account = current.get(self.limits.server_account)
            self._loading[table_id] = account.start(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    def table_ids(self) -> list[str]:
        return [*self.loaded, *self._loading]

    def holds(self, table_id: str) -> bool:
        return table_id in self.loaded or table_id in self._loading

    def release_idle(self, seconds: float) -> None:
        idle_since = time.monotonic() - seconds
        for live in list(self.loaded.values()):
            if live.used_at < idle_since and not live.audience and not self._bots.playing(live):
                self.release(live.id)

    def release(self, table_id: str) -> None:
        if live := self.loaded.pop(table_id, None):
            live.memory.release()

    async def close(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self._bots.close()
        await self.recorder.close()
        await self.solves.close()
        await self.store.close()

    def _make_space(self) -> bool:
        limit = self.options.limit("tables")
        if len(self.loaded) >= limit:
            self.release_idle(_BRIEFLY_IDLE)
        return len(self.loaded) < limit

    async def _store_new(self, table: Table, event: Event, holder: str, token: str) -> str:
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
            return table_id

    async def _load(self, table_id: str) -> LiveTable:
        """A game under way is let in even past the limit on tables: only new ones are refused."""
        memory = Reservation(current.get())
        try:
            async with self._loads.place():
                table = await _replay(self.store, table_id, memory)
        except BaseException:
            memory.release()
            raise
        finally:
            del self._loading[table_id]
        self._make_space()
        live = self._admit(table_id, table, memory)
        live.audience.report(ask=True)
        return live

    def _admit(self, table_id: str, table: Table, memory: Reservation) -> LiveTable:
        live = LiveTable(table_id, table, self.store, self._changed, memory, self.solves)
        self.loaded[table_id] = live
        self._bots.wake(live)
        return live

    def _changed(self, live: LiveTable) -> None:
        self._bots.changed(live)
        self.recorder.changed(live)


async def _replay(store: Store, table_id: str, memory: Reservation) -> Table:
    """Rebuilds a table from its events, without holding the event loop for long.

    `memory` grows with the table, so one that does not fit is refused part of the way.
    """
    table = None
    while True:
        events = await store.events(table_id, table.version if table else 0, _EVENTS_AT_ONCE)
        is_last = len(events) < _EVENTS_AT_ONCE
        memory.grow(sum(map(event_size, events)))
        if table is None:
            if not events:
                raise refusal(404, "no_table")
            table = await _opened(events.pop(0))
            memory.grow(empty_table_size(table.game))
        await in_slices(_applying(table, events))
        if is_last:
            return table


async def _opened(event: Event) -> Table:
    if event["type"] == "opened" and len(event["steps"]) > _STEPS_AT_ONCE:
        return await file_readers.in_process(Table, [event])
    with charged():
        return Table([event])


def _applying(table: Table, events: list[Event]) -> Iterator[None]:
    for event in events:
        table.apply(event)
        yield
