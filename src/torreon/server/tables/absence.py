"""Times how long each person has been away from a table, or has kept it waiting."""

import time
from math import inf

from torreon.server.options import Options
from torreon.server.tables.audience import Audience
from torreon.table import Event, Table
from torreon.table.consent import awaited, must_agree
from torreon.table.player import Attendance


class Absence(Attendance):
    """Its clocks start when the table comes into memory, so a restart gives everybody time."""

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

    def connected(self, holder: str) -> bool:
        return holder in self._audience.connected()

    def absent(self, holder: str) -> bool:
        return self.seconds_left(holder) == 0

    def seconds_left(self, holder: str) -> float:
        """Until the holder counts as absent, if nothing happens meanwhile."""
        absent_at = self._deadline(holder)
        if not self.connected(holder):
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
