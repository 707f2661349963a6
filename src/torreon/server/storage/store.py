"""Everything that the server reads from its database or writes to it, off the event loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, Executable, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from torreon.language import Json
from torreon.server.storage.database import reason, storage_error
from torreon.server.storage.schema import events, tables, tokens
from torreon.server.storage.writer import Write, Writer

log = logging.getLogger(__name__)

Found = TypeVar("Found")


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine, lambda connection, writes: None)
        self._threads = ThreadPoolExecutor(4, "torreon-reader")

    async def close(self) -> None:
        await self._writer.close()
        self._threads.shutdown()
        self._engine.dispose()

    def append(
        self, table_id: str, version: int, event: Json, along: Sequence[Executable] = ()
    ) -> asyncio.Future[None]:
        """Resolves once the event is on disk. Fails with `ConflictError` or `StorageError`."""
        body = json.dumps(event, separators=(",", ":"))
        return self._writer.write(Write(table_id, version, body, along))

    async def events(self, table_id: str, after: int = 0) -> list[Json]:
        query = (
            select(events.c.body)
            .where(events.c.table_id == table_id, events.c.version > after)
            .order_by(events.c.version)
        )
        return await self._run(lambda db: [json.loads(body) for body in db.scalars(query)])

    async def holder(self, table_id: str, digest: str) -> str | None:
        query = select(tokens.c.holder).where(
            tokens.c.digest == digest, tokens.c.table_id == table_id
        )
        return await self._run(lambda db: db.scalars(query).first())

    async def last_in_use(self, seconds: int) -> list[str]:
        """The tables that were played within this long of the latest play at any."""
        latest = select(func.max(tables.c.touched_at)).scalar_subquery()
        query = select(tables.c.id).where(tables.c.touched_at >= latest - seconds)
        return await self._run(lambda db: list(db.scalars(query)))

    async def _run(self, work: Callable[[Connection], Found]) -> Found:
        def in_transaction() -> Found:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                log.error("The database failed: %s", reason(error))
                raise storage_error(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._threads, in_transaction)


def new_table(table_id: str, code: str | None) -> Executable:
    return insert(tables).values(id=table_id, code=code, touched_at=int(time.time()))


def new_token(table_id: str, digest: str, holder: str) -> Executable:
    return insert(tokens).values(digest=digest, table_id=table_id, holder=holder)


def touch(table_id: str) -> Executable:
    return update(tables).where(tables.c.id == table_id).values(touched_at=int(time.time()))
