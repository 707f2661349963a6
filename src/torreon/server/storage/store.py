"""Everything that the server reads from its database or writes to it, off the event loop."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar, TypeVarTuple

from sqlalchemy import (
    Connection,
    Engine,
    Executable,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.event import listen
from sqlalchemy.exc import SQLAlchemyError

from torreon.server.errors import StorageError
from torreon.server.limits.accounts import charged, current
from torreon.server.storage.bus import bus_for
from torreon.server.storage.database import damaged, is_damage, reason, storage_error
from torreon.server.storage.schema import events, passes, tables, tokens
from torreon.server.storage.writer import Write, Writer
from torreon.server.wire import encode
from torreon.table import Event

log = logging.getLogger(__name__)

Found = TypeVar("Found")
Args = TypeVarTuple("Args")

_EXPIRED_AT_ONCE = 50
# A table is long if its first event has this many characters, or if it has this many events.
_LONG_OPENING = 10_000
_LONG_TABLE = 2000
# A row takes this much space besides its body, and this much of the writer's time.
_ROW_BYTES = 100
_ROW_SECONDS = 0.0002
# A trial write is flushed like any other, so health checks share one for this long.
_TRIAL_SECONDS = 1
# A small write can succeed on a disk that is too full for moves, so a failed move counts this long.
_FAILURE_SECONDS = 30
# Reading every page of a larger file would slow play, and keep the server from stopping.
_LARGEST_SCANNED = 500_000_000
_SIZE = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}

_EVENTS = (
    select(events.c.body)
    .where(events.c.table_id == bindparam("table_id"), events.c.version > bindparam("after"))
    .order_by(events.c.version)
    .limit(bindparam("at_most"))
)


class Store:
    """Any method may fail with `StorageError`."""

    def __init__(self, engine: Engine) -> None:
        self.bus = bus_for(engine)
        self._engine = engine
        self.writer = Writer(engine, self.bus.announce)
        self._readers = ThreadPoolExecutor(4, "torreon-reader")
        self._one_trial = asyncio.Lock()
        self._trial_passed_at = -float("inf")
        self._damaged = False
        listen(engine, "handle_error", self._note_damage)

    async def close(self) -> None:
        await self.writer.close()
        await self.bus.close()
        self._readers.shutdown(cancel_futures=True)
        self._engine.dispose()

    def append(
        self, table_id: str, version: int, event: Event, along: Sequence[Executable] = ()
    ) -> asyncio.Future[None]:
        """Resolves once the event is on disk, or fails with `ConflictError` if it came second."""
        with charged():
            body = as_body(event)
        charge_write(len(body), rows=1 + len(along))
        return self.writer.write(Write(table_id, version, body, along))

    async def events(self, table_id: str, after: int = 0, at_most: int = 2**31 - 1) -> list[Event]:
        wanted = {"table_id": table_id, "after": after, "at_most": at_most}
        # `wire.decode` is for clients. It is stricter, and nothing stored may fail to open.
        return await self.read(lambda db: list(map(json.loads, db.scalars(_EVENTS, wanted))))

    async def holder(self, table_id: str, digest: str) -> str | None:
        query = select(tokens.c.holder).where(
            tokens.c.digest == digest, tokens.c.table_id == table_id
        )
        return await self.read(lambda db: db.scalars(query).first())

    async def code_of(self, table_id: str) -> str | None:
        query = select(tables.c.code).where(tables.c.id == table_id)
        return await self.read(lambda db: db.scalars(query).first())

    async def by_code(self, code: str) -> tuple[str, int] | None:
        """The id of the table with this code, and when it was last played."""
        query = select(tables.c.id, tables.c.touched_at).where(tables.c.code == code)
        row = await self.read(lambda db: db.execute(query).first())
        return None if row is None else (row.id, row.touched_at)

    async def last_in_use(self, seconds: int, at_most: int) -> list[str]:
        """The ids of the tables played within `seconds` of the latest move, except long ones."""
        long_opening = (events.c.version == 1) & (func.length(events.c.body) > _LONG_OPENING)
        own = events.c.table_id == tables.c.id
        latest = select(func.max(tables.c.touched_at)).scalar_subquery()
        query = (
            select(tables.c.id)
            .where(tables.c.touched_at >= latest - seconds)
            .where(~exists().where(own, long_opening))
            .where(~exists().where(own, events.c.version == _LONG_TABLE))
            .order_by(tables.c.touched_at.desc())
            .limit(at_most)
        )
        return await self.read(lambda db: list(db.scalars(query)))

    async def size(self) -> int:
        """The bytes that the database takes."""
        return await self.read(lambda db: int(db.scalar(text(_SIZE[self._engine.name]))))

    async def look_for_damage(self) -> None:
        """Reads an SQLite file through, so that damage is known before a player meets it."""
        if self._engine.name == "sqlite" and await self.size() <= _LARGEST_SCANNED:
            verdict = await self.read(lambda db: db.scalar(text("PRAGMA quick_check(1)")))
            if verdict != "ok":
                self._damaged = True
                log.error("The database is damaged: %s", " ".join(verdict.split()))

    def _note_damage(self, context: ExceptionContext) -> None:
        self._damaged |= is_damage(context.original_exception)

    async def check_health(self) -> None:
        """Raises `StorageError` unless the database is sound, and would take a move now."""
        if self._damaged:
            raise damaged()
        if failure := self.writer.failure:
            error, at = failure
            if at > time.monotonic() - _FAILURE_SECONDS:
                raise StorageError(error.message)
        async with self._one_trial:
            if self._trial_passed_at < time.monotonic() - _TRIAL_SECONDS:
                await self._try_writing()
                self._trial_passed_at = time.monotonic()

    async def _try_writing(self) -> None:
        """Commits a change that leaves nothing behind."""
        name = f"trial-{secrets.token_hex(8)}"

        def add_and_remove(db: Connection) -> None:
            db.execute(new_table(name, None))
            db.execute(delete(tables).where(tables.c.id == name))

        await self.write(add_and_remove)

    async def add_token(self, table_id: str, holder: str, digest: str) -> None:
        charge_write(0, rows=2)
        await self._execute(new_token(table_id, digest, holder))

    async def add_pass(self, table_id: str, holder: str, digest: str, seconds: int) -> None:
        """A holder has one pass at a time, so a new one cancels a link sent by mistake."""
        owner = {"table_id": table_id, "holder": holder}

        def replace(db: Connection) -> None:
            db.execute(delete(passes).filter_by(**owner))
            db.execute(insert(passes).values(digest=digest, expires_at=_now() + seconds, **owner))

        charge_write(0, rows=2)
        await self.write(replace)

    async def redeem_pass(self, table_id: str, digest: str, token_digest: str) -> bool:
        """Exchanges a pass for a token of the same holder, once."""
        spend = (
            delete(passes)
            .filter_by(table_id=table_id, digest=digest)
            .where(passes.c.expires_at > _now())
            .returning(passes.c.holder)
        )

        def exchange(db: Connection) -> bool:
            holder = db.scalar(spend)
            if holder is not None:
                db.execute(new_token(table_id, token_digest, holder))
            return holder is not None

        return await self.write(exchange)

    async def expire(self, seconds: int, spared: Collection[str]) -> int:
        """Deletes the tables that nobody has played for this long, and says how many."""
        is_old = tables.c.touched_at < _now() - seconds
        found = await self.read(lambda db: list(db.scalars(select(tables.c.id).where(is_old))))
        old = [table_id for table_id in found if table_id not in spared]
        # A few at a time, so that moves are saved in between.
        for first in range(0, len(old), _EXPIRED_AT_ONCE):
            some = tables.c.id.in_(old[first : first + _EXPIRED_AT_ONCE])
            await self._execute(delete(tables).where(is_old, some))
        return len(old)

    async def _execute(self, statement: Executable) -> None:
        await self.write(lambda db: db.execute(statement).close())

    async def read(self, work: Callable[[Connection, *Args], Found], *args: *Args) -> Found:
        return await self._run(self._readers, lambda db: work(db, *args))

    async def write(self, work: Callable[[Connection, *Args], Found], *args: *Args) -> Found:
        # SQLite admits one writer, and one from another thread could starve.
        return await self._run(self.writer.thread, lambda db: work(db, *args))

    async def _run(self, threads: Executor, work: Callable[[Connection], Found]) -> Found:
        def in_transaction() -> Found:
            try:
                with charged(), self._engine.begin() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                log.error("The database failed: %s", reason(error))
                raise storage_error(error) from None

        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads, copy_context().run, in_transaction)


def as_body(value: object) -> str:
    """Returns JSON in ASCII, since a database may have any encoding."""
    return encode(value, ascii_only=True).decode()


def charge_write(size: int, rows: int) -> None:
    if account := current.get(None):
        account.count_stored(size + rows * _ROW_BYTES)
        account.charge(rows * _ROW_SECONDS)


def new_table(table_id: str, code: str | None) -> Executable:
    return insert(tables).values(id=table_id, code=code, touched_at=_now())


def new_token(table_id: str, digest: str, holder: str) -> Executable:
    return insert(tokens).values(digest=digest, table_id=table_id, holder=holder)


def touch(table_id: str) -> Executable:
    return update(tables).where(tables.c.id == table_id).values(touched_at=_now())


def _now() -> int:
    return int(time.time())
