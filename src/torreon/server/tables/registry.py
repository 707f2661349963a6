"""All the tables of one process: opens them, loads them, and lets idle ones leave memory."""

import asyncio
import logging
import time

from torreon.server.costs import meter
from torreon.server.costs.account import Budget, Holding, current
from torreon.server.costs.fair_queue import FairQueue
from torreon.server.errors import over_limit, refusal
from torreon.server.process.logs import short
from torreon.server.process.workers import imports
from torreon.server.requests.limits import Limits
from torreon.server.requests.new_table import Laid, lay_table
from torreon.server.solving.solves import Solves
from torreon.server.storage import store as statements
from torreon.server.storage.health import Health
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.server.tables import keys, sizes
from torreon.server.tables.bots import Bots
from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.loading import load_table
from torreon.table import Table

log = logging.getLogger(__name__)

# When memory is full, a table that nobody watches gives way after this long.
_BRIEFLY_IDLE = 5
# A longer request for a table holds a record, or is a mistake. Another process reads it.
_SHORT_REQUEST = 1500


class TableRegistry:
    def __init__(self, store: Store, limits: Limits, budget: Budget) -> None:
        self.store = store
        self.health = Health(store)
        self.options = budget.options
        self.limits = limits
        self.budget = budget
        self.loaded: dict[str, LiveTable] = {}
        self.solves = Solves(self.options)
        self._bots = Bots(self.solves)
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._loads = FairQueue(at_once=8, waiting=1000)
        budget.free_memory = lambda: self.release_idle(_BRIEFLY_IDLE)

    async def open(self, request: bytes) -> tuple[LiveTable, str]:
        """A new table and its host's token."""
        if not self._make_space():
            raise over_limit("tables", self.options.limit("tables"), 503)
        account, holder, token = current.get(), keys.new_holder(), keys.new_token()
        account.check_storage(new_work=True)
        if len(request) <= _SHORT_REQUEST:
            laid = lay_table(request, holder)
        else:
            laid = await imports.in_process(lay_table, request, holder)
        table, holding = laid.table, Holding(account)
        size = sizes.of_empty_table(table.game) + sizes.of_steps(len(table.play.steps))
        holding.grow(size, new_work=True)
        try:
            if not table.play.result:
                await self.solves.admit([player.bot for player in table.players], table.game)
            table_id = await self._store_new(laid, holder, token)
        except BaseException:
            holding.release()
            raise
        log.debug("Table %s: opened for %s", short(table_id), table.game.name)
        live = self._admit(table_id, table, holding)
        live.touched_at = live.visited_at = live.used_at
        live.recognise(token, holder)
        return live, token

    async def visit(self, table_id: str) -> LiveTable:
        """`find`, for someone who has come to the table."""
        live = await self.find(table_id)
        live.visited_at = time.monotonic()
        if live.holding.account is self.budget.own_account:
            live.holding.move_to(current.get())
        self._bots.wake(live)
        return live

    async def find(self, table_id: str) -> LiveTable:
        if live := self.loaded.get(table_id):
            live.used_at = time.monotonic()
            return live
        if not keys.TABLE_ID.fullmatch(table_id):
            raise refusal(404, "no_table")
        if table_id not in self._loading:
            account = current.get(self.budget.own_account)
            self._loading[table_id] = meter.start(account, self._load(table_id))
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
                live.holding.release()

    async def close(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self._bots.close()
        await self.solves.close()
        await self.store.close()

    def _make_space(self) -> bool:
        limit = self.options.limit("tables")
        if len(self.loaded) >= limit:
            self.release_idle(_BRIEFLY_IDLE)
        return len(self.loaded) < limit

    async def _store_new(self, laid: Laid, holder: str, token: str) -> str:
        while True:
            table_id = keys.new_table_id()
            along = [
                statements.new_table(table_id, keys.new_code() if laid.table.online else None),
                statements.new_token(table_id, keys.digest(token), holder),
            ]
            try:
                await self.store.append(table_id, 1, laid.event, along)
            except ConflictError:
                continue  # Another table has that code.
            return table_id

    async def _load(self, table_id: str) -> LiveTable:
        """A game under way is let in even past the limit on tables: only new ones are refused."""
        holding = Holding(current.get())
        try:
            async with self._loads.place():
                table = await load_table(self.store, table_id, holding)
        except BaseException:
            holding.release()
            raise
        finally:
            del self._loading[table_id]
        self._make_space()
        live = self._admit(table_id, table, holding)
        live.audience.report(ask=True)
        return live

    def _admit(self, table_id: str, table: Table, holding: Holding) -> LiveTable:
        live = LiveTable(table_id, table, self.store, self._bots.changed, holding, self.solves)
        self.loaded[table_id] = live
        self._bots.wake(live)
        return live
