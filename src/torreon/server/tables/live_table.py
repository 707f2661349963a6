"""A table in memory. It changes only by events that are on disk."""

import asyncio
import copy
import logging
import time
from collections.abc import Callable, Sequence

from sqlalchemy import Executable

from torreon.server.costs.account import Holding, current
from torreon.server.errors import RefusalError, StorageError, over_limit, refusal
from torreon.server.process.logs import short
from torreon.server.solving.solves import Solves
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.server.tables import keys, sizes
from torreon.server.tables.absence import Absence
from torreon.server.tables.audience import Audience, Watcher
from torreon.server.tables.views import Views
from torreon.table import BOT, Event, StaleError, Table, decide, join

log = logging.getLogger(__name__)

_TOUCH_SECONDS = 60
# Someone who asks over HTTP this often is watching, as much as someone with a socket.
_VISIT_SECONDS = 5


class LiveTable:
    def __init__(
        self,
        table_id: str,
        table: Table,
        store: Store,
        on_change: Callable[["LiveTable"], None],
        holding: Holding,
        solves: Solves,
    ) -> None:
        self.id = table_id
        self.table = table
        self.audience = Audience(table_id, table, store.bus)
        self.absence = Absence(table, self.audience, holding.account.budget.options)
        self.views = Views(table_id, table)
        # Its memory, held for whoever opened or loaded it. That account pays for its bots too.
        self.holding = holding
        self.used_at = time.monotonic()
        self.visited_at = self.touched_at = -float("inf")
        # Whether the latest event came from another process.
        self.follows = False
        # Whether a write failed, which may yet have reached the disk.
        self.in_doubt = False
        self._store = store
        self._on_change = on_change
        self._most_events = holding.account.budget.options.limit("table-events")
        self._solves = solves
        self._lock = asyncio.Lock()
        self._holders: dict[str, str] = {}
        self._size = holding.size

    @property
    def attended(self) -> bool:
        return bool(self.audience) or self.visited_at > time.monotonic() - _VISIT_SECONDS

    async def holder(self, token: str | None) -> str | None:
        """Whose token this is. A missing or unknown token is a spectator's."""
        if not token:
            return None
        digest = keys.digest(token)
        if digest not in self._holders and (found := await self._store.holder(self.id, digest)):
            if not self.table.knows(found):
                await self.catch_up()
            self._holders[digest] = found
        if holder := self._holders.get(digest):
            self.audience.saw(holder)
        return holder

    def snapshot(self) -> Table:
        """The table with its steps as they are now, to be read while play goes on."""
        table = copy.copy(self.table)
        table.play = table.play.copy()
        return table

    async def command(
        self, holder: str | None, command: str, version: int, sender: Watcher | None = None
    ) -> None:
        """The one way to act at a table, for HTTP, sockets and bots alike."""
        if version > self.table.version:
            await self.catch_up(version)
        self._check_room(new_work=holder == BOT and not self.attended)
        await self._add(
            lambda: decide(self.table, holder, command, version, self.absence), sender=sender
        )

    async def join(
        self, name: str | None, entropy: str | None, key: str | None, own_bot: bool = False
    ) -> str:
        """The new holder's token. A join repeated with its `key` gets the same seat again."""
        token = keys.token_from(self.id, key) if key else keys.new_token()
        holder = keys.new_holder()
        along = [statements.new_token(self.id, keys.digest(token), holder)]
        try:
            self._check_room()
            await self._add(lambda: join(self.table, holder, name, entropy, own_bot), along)
        except (StaleError, RefusalError):
            if not (key and await self.holder(token)):
                raise
        else:
            self.recognise(token, holder)
        return token

    def recognise(self, token: str, holder: str) -> None:
        """Spares a new token its first trip to the database."""
        self._holders[keys.digest(token)] = holder

    async def catch_up(self, version: int | None = None) -> None:
        """Takes in what others wrote, unless the table has reached `version` meanwhile."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._read_newer()

    async def refresh(self) -> None:
        """`catch_up` for readers: there is seldom news, and asking keeps no player waiting."""
        known = self.table.version
        if newer := await self._store.events(self.id, after=known):
            await self.catch_up(known + len(newer))

    def _check_room(self, new_work: bool = False) -> None:
        current.get().check_storage(new_work)
        self.holding.account.check_memory(new_work=new_work)

    async def _add(
        self,
        make_event: Callable[[], Event],
        along: Sequence[Executable] = (),
        sender: Watcher | None = None,
    ) -> None:
        async with self._lock:
            while not await self._write(event := make_event(), along):
                if not await self._read_newer():
                    raise refusal(404, "no_table")  # It expired while it was in memory.
            self.table.apply(event)
            log.debug("Table %s: %s (%d)", short(self.id), event["type"], self.table.version)
            self.follows = False
            self._changed([event], sender)

    async def _write(self, event: Event, along: Sequence[Executable]) -> bool:
        """False if another process wrote this version first."""
        if self.table.version >= self._most_events:
            raise over_limit("table-events", self._most_events, 422)
        if event["type"] == "handed":
            await self._solves.admit([event["bot"]], self.table.game)
        elif event["type"] == "rematched" and "rules" in event:
            bots = [player.bot for player in self.table.players]
            await self._solves.admit(bots, type(self.table.game)(event["rules"]))
        now = self.used_at = time.monotonic()
        touching = now - self.touched_at > _TOUCH_SECONDS
        if touching:
            along = [*along, statements.touch(self.id)]
        try:
            await self._store.append(self.id, self.table.version + 1, event, along)
        except ConflictError:
            return False
        except BaseException:
            self.in_doubt = True
            raise
        if touching:
            self.touched_at = now
        return True

    async def _read_newer(self) -> bool:
        try:
            newer = await self._store.events(self.id, after=self.table.version)
        except StorageError:
            self.in_doubt = True
            raise
        self.in_doubt = False
        for event in newer:
            self.table.apply(event)
        if newer:
            self.follows = True
            self._changed(newer)
        return bool(newer)

    def _changed(self, events: list[Event], sender: Watcher | None = None) -> None:
        self.views.follow(events)
        self.absence.follow(events)
        for watcher in self.audience:
            if watcher is not sender:  # The sender's answer holds the view.
                watcher.show()
        for event in events:
            self._size += sizes.of_event(event)
            if event["type"] in ("joined", "reopened", "rematched"):
                self.audience.show_presence()
        self.holding.resize(self._size + sizes.VIEW_FACTOR * self.views.longest)
        self._on_change(self)
