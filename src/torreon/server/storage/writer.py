"""Commits in groups: whatever arrives during one flush to disk shares the next."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import IntegrityError

from torreon.server.errors import StorageError
from torreon.server.storage.database import reason, storage_error

log = logging.getLogger(__name__)

_LARGEST_GROUP = 256


class ConflictError(Exception):
    """Another writer took this version or this name first. Nothing was written."""


class Write(NamedTuple):
    """One event, with any statements that stand or fall with it."""

    table_id: str
    version: int
    body: str
    before: Sequence[Executable] = ()


Outcome = Exception | None


class Writer:
    """`announce` runs inside each transaction, to tell other processes of it."""

    def __init__(
        self, engine: Engine, announce: Callable[[Connection, Sequence[Write]], None]
    ) -> None:
        self._engine = engine
        self._announce = announce
        self._row = "(?, ?, ?)" if engine.dialect.paramstyle == "qmark" else "(%s, %s, %s)"
        # Each call into the driver gives up the GIL, and winning it back slows the event loop. So
        # where nobody else is to be told, events that stand alone are one self-committing call.
        self._self_committing = (
            engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            if engine.name == "sqlite"
            else None
        )
        self.thread = ThreadPoolExecutor(1, "torreon-writer")
        # Why and when the latest group could not be saved, if it could not.
        self.failure: tuple[StorageError, float] | None = None
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def write(self, write: Write) -> asyncio.Future[None]:
        """Resolves once the write is on disk."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((write, written))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return written

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self.thread.shutdown()
        if self._self_committing:
            self._self_committing.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while group := self._waiting[:_LARGEST_GROUP]:
            del self._waiting[:_LARGEST_GROUP]
            writes = [write for write, _ in group]
            outcomes = await loop.run_in_executor(self.thread, self._commit, writes)
            for (_, written), outcome in zip(group, outcomes, strict=True):
                if written.cancelled():
                    continue
                if outcome is None:
                    written.set_result(None)
                else:
                    written.set_exception(outcome)
        self._flushing = None

    def _commit(self, writes: Sequence[Write]) -> list[Outcome]:
        try:
            self._save(writes)
        except IntegrityError:
            if len(writes) == 1:
                return [ConflictError()]
            # Conflicts are rare, so the common case does not pay for finding out whose it was.
            middle = len(writes) // 2
            return self._commit(writes[:middle]) + self._commit(writes[middle:])
        except Exception as error:
            log.error("Could not save %d event(s): %s", len(writes), reason(error))
            self.failure = storage_error(error), time.monotonic()
            return [storage_error(error) for _ in writes]
        self.failure = None
        return [None] * len(writes)

    def _save(self, writes: Sequence[Write]) -> None:
        if self._self_committing and not any(write.before for write in writes):
            self._insert(self._self_committing, writes)
            return
        # In the same order everywhere, so that two processes' groups do not deadlock.
        ordered = sorted(writes, key=lambda write: write.table_id)
        with self._engine.begin() as connection:
            for write in ordered:
                for statement in write.before:
                    connection.execute(statement)
            self._insert(connection, ordered)
            self._announce(connection, ordered)

    def _insert(self, connection: Connection, writes: Sequence[Write]) -> None:
        rows = ", ".join([self._row] * len(writes))
        values = [value for w in writes for value in (w.table_id, w.version, w.body)]
        connection.exec_driver_sql(
            f"INSERT INTO events (table_id, version, body) VALUES {rows}", tuple(values)
        )
