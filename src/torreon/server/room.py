"""A table in memory, with those who watch it. It changes only by events that are on disk."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from sqlalchemy import Executable

from torreon.errors import TorreonError
from torreon.language import Json
from torreon.server import keys
from torreon.server.errors import refusal
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.table import Table, decide, join
from torreon.table.view import common_view, own_view

_TOUCH_SECONDS = 60

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Watcher(Protocol):
    holder: str | None

    def show(self) -> None:
        """The table has changed."""


class Room:
    def __init__(
        self, table_id: str, table: Table, store: Store, on_change: Callable[["Room"], None]
    ) -> None:
        self.id = table_id
        self.table = table
        self.watchers: set[Watcher] = set()
        self.used_at = time.monotonic()
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._holders: dict[str, str] = {}
        self._common_view: str | None = None
        self._touched_at = -float("inf")

    async def holder(self, token: str | None) -> str | None:
        """Whose token this is. A missing or unknown token is a spectator's."""
        if not token:
            return None
        digest = keys.digest(token)
        if digest not in self._holders and (found := await self._store.holder(self.id, digest)):
            self._holders[digest] = found
        return self._holders.get(digest)

    def view(self, holder: str | None) -> str:
        """The view as JSON. What all viewers share is worked out once a version."""
        if self._common_view is None:
            self._common_view = encode({"id": self.id, **common_view(self.table)})[:-1]
        return f"{self._common_view},{encode(own_view(self.table, holder))[1:]}"

    async def command(
        self, holder: str | None, command: str, version: int, sender: Watcher | None = None
    ) -> None:
        """The one way to act at a table, for HTTP, sockets and bots alike."""
        if version > self.table.version:
            await self.catch_up()
        await self._add(lambda: decide(self.table, holder, command, version), sender=sender)

    async def join(self, name: str | None, entropy: str | None) -> str:
        holder, token = keys.new_holder(), keys.new_token()
        along = [statements.new_token(self.id, keys.digest(token), holder)]
        await self._add(lambda: join(self.table, holder, name, entropy), along)
        return token

    async def catch_up(self) -> None:
        """Takes in what other processes wrote, or what a commit left that seemed to fail."""
        async with self._lock:
            await self._read_newer()

    async def _add(
        self,
        make_event: Callable[[], Json],
        along: Sequence[Executable] = (),
        sender: Watcher | None = None,
    ) -> None:
        async with self._lock:
            while True:
                event = make_event()
                try:
                    await self._write(event, along)
                    break
                except ConflictError:
                    if not await self._read_newer():
                        raise self._expired() from None
            self.table.apply(event)
            self._changed(sender)

    async def _write(self, event: Json, along: Sequence[Executable]) -> None:
        now = self.used_at = time.monotonic()
        touching = now - self._touched_at > _TOUCH_SECONDS
        if touching:
            along = [*along, statements.touch(self.id)]
        await self._store.append(self.id, self.table.version + 1, event, along)
        if touching:
            self._touched_at = now

    async def _read_newer(self) -> bool:
        newer = await self._store.events(self.id, after=self.table.version)
        for event in newer:
            self.table.apply(event)
        if newer:
            self._changed()
        return bool(newer)

    def _expired(self) -> TorreonError:
        return refusal(404, "no_table")

    def _changed(self, sender: Watcher | None = None) -> None:
        self._common_view = None
        for watcher in self.watchers:
            if watcher is not sender:  # The sender's answer holds the view.
                watcher.show()
        self._on_change(self)
