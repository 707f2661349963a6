"""Periodic housekeeping that runs beside the requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from torreon.errors import TorreonError
from torreon.server.errors import RefusalError
from torreon.server.options import DAY
from torreon.server.storage import households
from torreon.server.tables import keys
from torreon.server.tables.peers import Peers
from torreon.server.tables.registry import TableRegistry

log = logging.getLogger(__name__)

_TIDY_SECONDS = 2
_REPORT_SECONDS = 300
_EXPIRY_SECONDS = 3600
# Bots at these tables resume at once after a restart, and at all others with the next visit.
_RECENT_SECONDS = 180
_RECENT_TABLES = 1000


@asynccontextmanager
async def upkeep(registry: TableRegistry) -> AsyncIterator[None]:
    housekeeping = _Housekeeping(registry)
    await _attempt(housekeeping.measure_database())
    await _attempt(housekeeping.admit_own_browsers())
    tasks = [
        asyncio.create_task(housekeeping.begin()),
        asyncio.create_task(_every(_TIDY_SECONDS, housekeeping.tidy)),
        asyncio.create_task(_every(_REPORT_SECONDS, housekeeping.report)),
        asyncio.create_task(_every(_EXPIRY_SECONDS, housekeeping.expire)),
    ]
    try:
        yield
    finally:
        housekeeping.peers.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _attempt(job())


async def _attempt(work: Awaitable[object]) -> None:
    try:
        await work
    except RefusalError:
        pass  # The store or the limit has logged it.
    except TorreonError as error:  # Such as a table whose house rule is not loaded.
        log.warning("A stored table cannot go on: %s", error)
    except Exception:
        log.exception("Housekeeping failed")


class _Housekeeping:
    def __init__(self, registry: TableRegistry) -> None:
        self.peers = Peers(registry)
        self._registry = registry
        self._reported = (0, 0)

    async def begin(self) -> None:
        await _attempt(self.expire())
        await _attempt(self._resume_bots())
        await _attempt(self._registry.store.look_for_damage())

    async def tidy(self) -> None:
        registry = self._registry
        self.peers.heartbeat()
        registry.release_idle(registry.options.limit("idle-seconds"))
        registry.limits.forget_idle_clients()
        await self.measure_database()
        for live in [live for live in registry.loaded.values() if live.in_doubt]:
            await live.catch_up()

    async def measure_database(self) -> None:
        self._registry.limits.database_bytes = await self._registry.store.size()

    async def report(self) -> None:
        load = (len(self._registry.loaded), self._registry.limits.connections)
        if load != self._reported:
            log.info("%d table(s) in memory, %d connection(s)", *load)
            self._reported = load

    async def expire(self) -> None:
        registry, days = self._registry, self._registry.options.expire_days
        if not days:
            return
        # A table's results are recorded before it goes. Being loaded for that spares it a round.
        recording = registry.recorder.catch_up(households.seats_idle_for(days * DAY))
        await registry.limits.server_account.start(recording)
        if count := await registry.store.expire(days * DAY, registry.loaded):
            log.info("Deleted %d table(s) that nobody had played for %d day(s)", count, days)
        for household in await registry.store.read(households.unused, days * DAY):
            await registry.store.write(households.forget, household)

    async def admit_own_browsers(self) -> None:
        if digests := list(map(keys.digest, self._registry.options.own_passes)):
            await self._registry.store.write(households.add_passes, households.OWN, digests, DAY)

    async def _resume_bots(self) -> None:
        at_most = min(_RECENT_TABLES, self._registry.options.limit("tables") // 2)
        for table_id in await self._registry.store.last_in_use(_RECENT_SECONDS, at_most):
            await self._registry.limits.server_account.turn()
            await _attempt(self._registry.find(table_id))
