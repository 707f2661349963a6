"""How processes that share a PostgreSQL database tell each other things: LISTEN and NOTIFY.

A note is only a hint, and can be lost while a connection is down. So every connection begins
with a note of the kind `listening`, on which the process reads afresh what it holds in memory.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Connection, Engine, func, select

from torreon.json_types import Json
from torreon.server.storage.database import reason
from torreon.server.storage.writer import Write

log = logging.getLogger(__name__)

_CHANNEL = "torreon"
# A payload must stay under 8,000 bytes.
_CHANGES_A_NOTE = 150
_RETRY_SECONDS = 0.5


class Bus:
    """With SQLite there is one process, and nobody to tell."""

    def start(self, hear: Callable[[Json], None]) -> None:
        """From now on, `hear` is called on the event loop with the other processes' notes."""

    def tell(self, note: Json) -> None:
        """Sends a note soon, in order, if it can."""

    def announce(self, connection: Connection, writes: Sequence[Write]) -> None:
        """Sends word of new events if, and when, their transaction commits."""

    async def close(self) -> None:
        """Sends what is left to send."""


class PostgresBus(Bus):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._name = secrets.token_hex(6)
        self._closed = threading.Event()
        self._sender = ThreadPoolExecutor(1, "torreon-notifier")
        self._unsent: list[Json] = []

    def start(self, hear: Callable[[Json], None]) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(note: Json) -> None:
            if not self._closed.is_set():
                loop.call_soon_threadsafe(hear, note)

        threading.Thread(target=self._keep_listening, args=(pass_on,), daemon=True).start()

    def tell(self, note: Json) -> None:
        if not self._closed.is_set():
            self._unsent.append(note)
            self._sender.submit(self._send_unsent)

    def announce(self, connection: Connection, writes: Sequence[Write]) -> None:
        for first in range(0, len(writes), _CHANGES_A_NOTE):
            some = writes[first : first + _CHANGES_A_NOTE]
            versions = {write.table_id: write.version for write in some}
            self._notify(connection, {"kind": "changed", "versions": versions})

    async def close(self) -> None:
        self._closed.set()
        await asyncio.to_thread(self._sender.shutdown)

    def _notify(self, connection: Connection, note: Json) -> None:
        connection.execute(select(func.pg_notify(_CHANNEL, json.dumps({**note, "by": self._name}))))

    def _send_unsent(self) -> None:
        notes = [self._unsent.pop(0) for _ in range(len(self._unsent))]
        if not notes:
            return
        try:
            with self._engine.begin() as connection:
                for number, note in enumerate(notes):
                    # PostgreSQL drops a transaction's repeated payloads, so each is numbered.
                    self._notify(connection, {**note, "number": number})
        except Exception as error:
            log.warning("Could not notify other processes: %s", reason(error))

    def _keep_listening(self, pass_on: Callable[[Json], None]) -> None:
        while not self._closed.is_set():
            try:
                self._listen(pass_on)
            except Exception as error:
                log.warning("Lost the database's notifications, will try again: %s", reason(error))
                self._closed.wait(_RETRY_SECONDS)

    def _listen(self, pass_on: Callable[[Json], None]) -> None:
        import psycopg

        arguments, keywords = self._engine.dialect.create_connect_args(self._engine.url)
        with psycopg.connect(*arguments, **keywords, autocommit=True) as connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            pass_on({"kind": "listening"})
            while not self._closed.is_set():
                for notification in connection.notifies(timeout=1):
                    note = json.loads(notification.payload)
                    if note["by"] != self._name:
                        pass_on(note)


def bus_for(engine: Engine) -> Bus:
    return PostgresBus(engine) if engine.name == "postgresql" else Bus()
