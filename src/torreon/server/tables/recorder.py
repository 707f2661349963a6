"""Records what happens at a table in the households that have seats there.

A game is recorded as it ends. The database knows how far each table has been recorded, so whatever
a failure or a crash leaves out is made up for when the household is next read.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy import ColumnElement

from torreon.errors import TorreonError
from torreon.server.limits.accounts import in_slices
from torreon.server.storage import households
from torreon.server.storage.store import Store, as_body, charge_write
from torreon.server.tables.live_table import LiveTable
from torreon.table.household import entries_from


class Recorder:
    def __init__(self, store: Store, find: Callable[[str], Awaitable[LiveTable]]) -> None:
        self._store = store
        self._find = find
        self._tasks: set[asyncio.Task[None]] = set()

    def changed(self, live: LiveTable) -> None:
        if live.table.play.settled_at == live.table.version and not live.changed_elsewhere:
            task = live.memory.account.start(self._try_recording(live.id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def catch_up(self, seats: ColumnElement[bool]) -> None:
        """Records those of these seats' tables that have moved on."""
        for table_id in await self._store.read(households.unrecorded_tables, seats):
            await self._try_recording(table_id)

    async def record(self, live: LiveTable, seen: int | None = None) -> None:
        """With `seen`, the games were played back then, so they replace nothing that is stored."""
        seats = await self._store.read(households.seats_at, live.id)
        for household, holders in seats.items():
            table, since = live.snapshot(), min(holders.values())
            if since >= table.version:
                continue
            now = round(time.time() * 1000) if seen is None else seen
            parts = await in_slices(entries_from(live.id, table, holders, since, now))
            bodies = {key: as_body(entry) for part in parts for key, entry in part.items()}
            charge_write(sum(map(len, bodies.values())), len(bodies))
            await self._store.write(
                households.record, household, live.id, table.version, bodies, seen is None
            )

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _try_recording(self, table_id: str) -> None:
        # One table that cannot be loaded, perhaps for want of a house rule, must hide no other.
        with suppress(TorreonError):
            live = await self._find(table_id)
            await live.refresh()
            await self.record(live)
