"""A table in memory. It changes only by events that are on disk."""

import asyncio
import copy
import logging
import time
from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Executable

from torreon.engine import Game
from torreon.server.errors import RefusalError, StorageError, over_limit, refusal
from torreon.server.limits.accounts import Reservation, charged, current
from torreon.server.storage import store as statements
from torreon.server.storage.store import Store
from torreon.server.storage.writer import ConflictError
from torreon.server.tables import keys
from torreon.server.tables.audience import Absence, Audience, Watcher
from torreon.server.tables.keys import short_id
from torreon.server.tables.views import Views
from torreon.server.workers.solves import Solves
from torreon.table import BOT, Event, StaleError, Table, decide, join
from torreon.table.commands import may_add_entropy
from torreon.table.seats import identify

log = logging.getLogger(__name__)

_TOUCH_SECONDS = 60
# Someone who asks over HTTP this often is watching, as much as someone with a socket.
_VISIT_SECONDS = 5
_RANDOMNESS_SECONDS = 2

# Generous estimates of the memory that a table takes, in bytes.
_TABLE_BYTES = 30_000
# Tables of one variant share what the game has cached, and most tables are of a preset.
_VARIANT_BYTES = 300_000
_EARLIER_GAME_BYTES = 10_000
# A step itself takes a tenth of this, but it may lead to a tower that the game then caches.
_STEP_BYTES = 300
# For each character of the longest view: its parts are cached, and so are its previews.
_VIEW_BYTES = 10


def empty_table_size(game: Game) -> int:
    return _TABLE_BYTES if game.preset() else _TABLE_BYTES + _VARIANT_BYTES


def event_size(event: Event) -> int:
    if event["type"] == "opened" or event["type"] == "played":
        return _STEP_BYTES * len(event["steps"])
    return _EARLIER_GAME_BYTES if event["type"] == "rematched" else 0


class LiveTable:
    def __init__(
        self,
        table_id: str,
        table: Table,
        store: Store,
        on_change: Callable[["LiveTable"], None],
        memory: Reservation,
        solves: Solves,
    ) -> None:
        self.id = table_id
        self.table = table
        self.audience = Audience(table_id, table, store.bus)
        self.absence = Absence(table, self.audience, memory.account.limits.options)
        self.views = Views(table_id, table)
        # The account that opened or loaded the table pays for its memory, and for its bots.
        self.memory = memory
        self.used_at = time.monotonic()
        self.visited_at = self.touched_at = -float("inf")
        # Whether the latest event came from another process.
        self.changed_elsewhere = False
        # Whether a write failed, which may yet have reached the disk.
        self.in_doubt = False
        self._store = store
        self._on_change = on_change
        self._most_events = memory.account.limits.options.limit("table-events")
        self._solves = solves
        self._lock = asyncio.Lock()
        self._holders: dict[str, str] = {}
        self._size = memory.size

    @property
    def attended(self) -> bool:
        return bool(self.audience) or self.visited_at > time.monotonic() - _VISIT_SECONDS

    async def holder(self, token: str | None) -> str | None:
        """The holder that a token belongs to. A missing or unknown token is a spectator's."""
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
        table.play, table.earlier = table.play.copy(), table.earlier.copy()
        return table

    async def command(
        self, holder: str | None, command: str, version: int, sender: Watcher | None = None
    ) -> None:
        """The one way to act at a table, for HTTP, sockets and bots alike."""
        if version > self.table.version:
            await self.catch_up(version)
        self._check_room(new_work=holder == BOT and not self.attended)
        if self.table.earlier and command.strip().lower() == "roll":
            await self._wait_for_randomness(holder)
        await self._add(
            lambda: decide(self.table, holder, command, version, self.absence), sender=sender
        )

    async def join(
        self,
        name: str | None,
        entropy: str | None,
        key: str | None,
        own_bot: bool = False,
        person: str | None = None,
    ) -> str:
        """The new holder's token. A join repeated with its `key` gets the same seat again."""
        token = keys.token_from(self.id, key) if key else keys.new_token()
        holder = keys.new_holder()
        along = [statements.new_token(self.id, keys.digest(token), holder)]
        try:
            self._check_room()
            await self._add(lambda: join(self.table, holder, name, entropy, own_bot, person), along)
        except (StaleError, RefusalError):
            if not (key and await self.holder(token)):
                raise
        else:
            self.cache_token(token, holder)
        return token

    async def identify(self, holder: str, people: Mapping[str, str]) -> None:
        if event := identify(self.table, holder, people):
            await self._add(lambda: event)

    def cache_token(self, token: str, holder: str) -> None:
        """Caches a new token, which spares its first use a query."""
        self._holders[keys.digest(token)] = holder

    async def catch_up(self, version: int | None = None) -> None:
        """Takes in what others wrote, unless the table has reached `version` meanwhile."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._read_newer()

    async def refresh(self) -> None:
        """Catches up for a reader. It takes the lock only if there is news, which is seldom."""
        known = self.table.version
        if newer := await self._store.events(self.id, after=known):
            await self.catch_up(known + len(newer))

    async def _wait_for_randomness(self, roller: str | None) -> None:
        """A rematch's first roll could overtake the randomness that the others are sending."""
        table, deadline = self.table, time.monotonic() + _RANDOMNESS_SECONDS
        senders = table.earlier[-1].play.entropy_from - {roller}
        while senders and time.monotonic() < deadline:
            present = senders & self.audience.connected()
            if not any(may_add_entropy(table, holder) for holder in present):
                return
            await asyncio.sleep(_RANDOMNESS_SECONDS / 40)

    def _check_room(self, new_work: bool = False) -> None:
        current.get().check_storage(new_work)
        self.memory.account.check_memory(new_work=new_work)

    async def _add(
        self,
        make_event: Callable[[], Event],
        along: Sequence[Executable] = (),
        sender: Watcher | None = None,
    ) -> None:
        async with self._lock:
            while True:
                with charged():
                    event = make_event()
                if await self._write(event, along):
                    break
                if not await self._read_newer():
                    raise refusal(404, "no_table")  # The table expired while it was in memory.
            with charged():
                self.table.apply(event)
                log.debug("Table %s: %s (%d)", short_id(self.id), event["type"], self.table.version)
                self.changed_elsewhere = False
                self._changed([event], sender)

    async def _write(self, event: Event, along: Sequence[Executable]) -> bool:
        """Stores the event. Returns False if another process wrote this version first."""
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
            self.changed_elsewhere = True
            self._changed(newer)
        return bool(newer)

    def _changed(self, events: list[Event], sender: Watcher | None = None) -> None:
        self.views.follow(events)
        self.absence.follow(events)
        for watcher in self.audience:
            if watcher is not sender:  # The sender's answer holds the view.
                watcher.table_changed()
        for event in events:
            self._size += event_size(event)
            if event["type"] in ("joined", "reopened", "rematched"):
                self.audience.show_presence()
        self.memory.resize(self._size + _VIEW_BYTES * self.views.longest)
        self._on_change(self)
