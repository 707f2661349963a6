"""Who is connected to a table, at this process and at others."""

import time
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from torreon.json_types import Json
from torreon.server.requests.messages import PresenceMessage, ReactionMessage, ReactionName
from torreon.server.storage.bus import Bus
from torreon.server.wire import encode
from torreon.table import Table


class Watcher(Protocol):
    holder: str | None

    def show(self) -> None:
        """Sends the table's view."""

    def post(self, message: bytes) -> None:
        """Sends any other message."""


class Company(NamedTuple):
    """Those connected to one process."""

    holders: list[str]
    spectators: int


class Audience:
    def __init__(self, table_id: str, table: Table, bus: Bus) -> None:
        self._table_id = table_id
        self._table = table
        self._bus = bus
        self._watchers: set[Watcher] = set()
        self._elsewhere: dict[str, Company] = {}
        self._presence = b""
        # When each holder was last known to be there.
        self.seen_at: dict[str, float] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers)

    def __len__(self) -> int:
        return len(self._watchers)

    def add(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)
        watcher.show()
        if self._table.online:
            if not self.show_presence():
                watcher.post(self._presence)
            self.report(ask=len(self._watchers) == 1)

    def remove(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        if watcher.holder:
            self.saw(watcher.holder)
        self.show_presence()
        self.report()

    def saw(self, *holders: str) -> None:
        for holder in holders:
            self.seen_at[holder] = time.monotonic()

    def connected(self) -> set[str]:
        companies = (self._here(), *self._elsewhere.values())
        return {holder for company in companies for holder in company.holders}

    def show_presence(self) -> bool:
        """Tells the watchers who is connected, if that has changed."""
        if not self._table.online:
            return False
        connected = self.connected()
        players = enumerate(self._table.players, 1)
        seats = [seat for seat, player in players if player.holder in connected]
        spectators = sum(each.spectators for each in (self._here(), *self._elsewhere.values()))
        presence = encode(PresenceMessage(type="presence", seats=seats, spectators=spectators))
        if presence == self._presence:
            return False
        self._presence = presence
        self._post(presence)
        return True

    def react(self, seat: int, reaction: ReactionName) -> None:
        message = ReactionMessage(type="reaction", seat=seat, reaction=reaction)
        self._post(encode(message))
        self._bus.tell({"kind": "message", "table": self._table_id, "message": message})

    def report(self, ask: bool = False) -> None:
        """Tells the other processes who is here. With `ask`, they answer with who is there."""
        if self._table.online:
            here = self._here()
            self._bus.tell({"kind": "company", "table": self._table_id, "here": here, "ask": ask})

    def hear(self, note: Json) -> None:
        if note["kind"] == "message":
            self._post(encode(note["message"]))
        elif note["kind"] == "company":
            self.saw(*self.connected())
            self._elsewhere[note["by"]] = Company(*note["here"])
            self.show_presence()
            if note["ask"] and self._watchers:
                self.report()

    def forget(self, process: str) -> None:
        if gone := self._elsewhere.pop(process, None):
            self.saw(*gone.holders)
            self.show_presence()

    def _here(self) -> Company:
        holders = [watcher.holder for watcher in self._watchers]
        return Company(sorted(set(filter(None, holders))), holders.count(None))

    def _post(self, message: bytes) -> None:
        for watcher in self._watchers:
            watcher.post(message)
