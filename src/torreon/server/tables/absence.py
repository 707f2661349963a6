"""Times how long each person has been away from a table, or has kept it waiting."""

import time
from math import inf

from torreon.server.options import Options
from torreon.server.tables.audience import Audience
from torreon.table import Event, Table
from torreon.table.attendance import Attendance
from torreon.table.consent import awaited, must_agree


class Absence(Attendance):
    """Its clocks start when the table comes into memory, so a restart gives everybody time."""

    def __init__(self, table: Table, audience: Audience, options: Options) -> None:
        self._table = table
        self._audience = audience
        self._options = options
        self._loaded_at = self._waiting_since = time.monotonic()

    def follow(self, events: list[Event]) -> None:
        for event in events:
            if event["type"] == "joined":
                self._audience.saw(event["holder"])
            if event["type"] not in ("paced", "stirred"):
                self._waiting_since = time.monotonic()

    def connected(self, holder: str) -> bool:
        return holder in self._audience.connected()

    def absent(self, holder: str) -> bool:
        return self.seconds_left(holder) == 0

    def seconds_left(self, holder: str) -> float:
        """Until the holder counts as absent, if nothing happens meanwhile."""
        absent_at = self._waiting_since + self._patience(holder)
        if not self.connected(holder):
            seen_at = self._audience.seen_at.get(holder, self._loaded_at)
            absent_at = min(absent_at, seen_at + self._options.limit("away-seconds"))
        return max(absent_at - time.monotonic(), 0)

    def _patience(self, holder: str) -> float:
        table, offer = self._table, self._table.offer
        if holder in awaited(table) and offer and holder not in must_agree(table, offer.what):
            return 2 * self._options.limit("away-seconds")
        to_move = table.mover.played_by(holder) and not (table.waiting or table.play.result)
        waits_for_answer = offer is not None and holder in offer.agreed
        if holder in awaited(table) or (to_move and not waits_for_answer):
            return self._options.limit("stall-seconds")
        return inf
