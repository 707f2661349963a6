"""Tracks who is connected to a table, at this process and at others, and who is absent."""

import time
from collections.abc import Iterator
from math import inf
from typing import NamedTuple, Protocol

from torreon.json_types import Json
from torreon.server.options import Options
from torreon.server.sockets.messages import (
    PresenceMessage,
    ReactionMessage,
    ReactionName,
    ServerMessage,
)
from torreon.server.storage.bus import Bus
from torreon.table import Event, Table
from torreon.table.consent import awaited, must_agree
from torreon.table.player import Attendance


class Watcher(Protocol):
    holder: str | None

    def table_changed(self) -> None:
        """Has the table's latest view sent soon."""

    def notify(self, message: ServerMessage) -> None:
        """Has any other message sent soon."""


class Presence(NamedTuple):
    """Who is connected to a table through one process."""

    holders: list[str]
    spectators: int


class Audience:
    def __init__(self, table_id: str, table: Table, bus: Bus) -> None:
        self._table_id = table_id
        self._table = table
        self._bus = bus
        self._watchers: set[Watcher] = set()
        self._elsewhere: dict[str, Presence] = {}
        self._presence: PresenceMessage | None = None
        # When each holder was last known to be there.
        self.seen_at: dict[str, float] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers)

    def __len__(self) -> int:
        return len(self._watchers)

    def add(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)
        if self._table.online:
            if not self.show_presence() and self._presence:
                watcher.notify(self._presence)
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
        processes = (self._here(), *self._elsewhere.values())
        return {holder for presence in processes for holder in presence.holders}

    def show_presence(self) -> bool:
        """Tells the watchers who is connected, if that has changed."""
        if not self._table.online:
            return False
        connected = self.connected()
        players = enumerate(self._table.players, 1)
        seats = [seat for seat, player in players if player.holder in connected]
        spectators = sum(each.spectators for each in (self._here(), *self._elsewhere.values()))
        presence = PresenceMessage(type="presence", seats=seats, spectators=spectators)
        if presence == self._presence:
            return False
        self._presence = presence
        self._broadcast(presence)
        return True

    def react(self, seat: int, reaction: ReactionName) -> None:
        message = ReactionMessage(type="reaction", seat=seat, reaction=reaction)
        self._broadcast(message)
        self._bus.tell({"kind": "message", "table": self._table_id, "message": message})

    def report(self, ask: bool = False) -> None:
        """Tells the other processes who is here. With `ask`, they answer with who is there."""
        if self._table.online:
            here = self._here()
            self._bus.tell({"kind": "company", "table": self._table_id, "here": here, "ask": ask})

    def hear(self, note: Json) -> None:
        if note["kind"] == "message":
            self._broadcast(note["message"])
        elif note["kind"] == "company":
            self.saw(*self.connected())
            self._elsewhere[note["by"]] = Presence(*note["here"])
            self.show_presence()
            if note["ask"] and self._watchers:
                self.report()

    def forget(self, process: str) -> None:
        if gone := self._elsewhere.pop(process, None):
            self.saw(*gone.holders)
            self.show_presence()

    def _here(self) -> Presence:
        holders = [watcher.holder for watcher in self._watchers]
        return Presence(sorted(set(filter(None, holders))), holders.count(None))

    def _broadcast(self, message: ServerMessage) -> None:
        for watcher in self._watchers:
            watcher.notify(message)


class Absence(Attendance):
    """Times how long each person has been away from a table, or has kept it waiting.

    The clocks start when the table comes into memory, so a restart gives everybody time.
    """

    def __init__(self, table: Table, audience: Audience, options: Options) -> None:
        self._table = table
        self._audience = audience
        self._options = options
        self._loaded_at = self._asked_at = self._turn_began = time.monotonic()
        self._paused_at = self._loaded_at if table.offer else None

    def follow(self, events: list[Event]) -> None:
        now = time.monotonic()
        # A request only pauses the mover's clock, or asking and withdrawing would buy time.
        if self._paused_at is not None:
            self._turn_began += now - self._paused_at
        self._paused_at = now if self._table.offer else None
        for event in events:
            if event["type"] == "joined":
                self._audience.saw(event["holder"])
            if event["type"] not in ("paced", "stirred"):
                self._asked_at = now
            if event["type"] not in ("paced", "stirred", "offered", "declined"):
                self._turn_began = now

    def absent(self, holder: str) -> bool:
        return self.seconds_left(holder) == 0

    def seconds_left(self, holder: str) -> float:
        """The seconds until the holder counts as absent, if nothing happens meanwhile."""
        absent_at = self._deadline(holder)
        if holder not in self._audience.connected():
            seen_at = self._audience.seen_at.get(holder, self._loaded_at)
            absent_at = min(absent_at, seen_at + self._options.limit("away-seconds"))
        return max(absent_at - time.monotonic(), 0)

    def _deadline(self, holder: str) -> float:
        table, offer = self._table, self._table.offer
        if holder in awaited(table) and offer and holder not in must_agree(table, offer.what):
            return self._asked_at + 2 * self._options.limit("away-seconds")
        to_move = table.mover.played_by(holder) and not (table.waiting or table.play.result)
        waits_for_answer = offer is not None and holder in offer.agreed
        if holder in awaited(table):
            return self._asked_at + self._options.limit("stall-seconds")
        if to_move and not waits_for_answer:
            return self._turn_began + self._options.limit("stall-seconds")
        return inf
