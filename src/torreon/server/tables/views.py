"""A table's views as JSON. Making them is most of a move's work, so each part is made once."""

from torreon.server.wire import encode
from torreon.table import Event, Table
from torreon.table.view import (
    RECENT_STEPS,
    holder_view,
    own_view,
    position_view,
    recent_steps,
    setup_view,
    step_entry,
)

_LEAVE_SETUP_ALONE = ("played", "offered", "declined")


class Views:
    def __init__(self, table_id: str, table: Table) -> None:
        # The length of the longest part that has been made for one holder.
        self.longest = 0
        self._table_id = table_id
        self._table = table
        self._setup = self._position = self._step = b""
        self._entries: dict[int, bytes] = {}
        self._own: dict[str | None, bytes] = {}
        # The version before the latest events, if those have left the setup alone.
        self._stepped_from: int | None = None
        self._steps_before = self._steps = len(table.play.steps)

    def of(self, holder: str | None) -> bytes:
        """The same as `table.view`, with the table's id."""
        table = self._table
        self._setup = self._setup or _fields({"id": self._table_id, **setup_view(table)})
        seats, moving = _fields(holder_view(table, holder)), self._moving(recent_steps(table.play))
        return b"{%b,%b,%b,%b}" % (self._setup, seats, moving, self._own_part(holder))

    def changes(self, holder: str | None, version: int | None) -> bytes | None:
        """What brings the view of that version up to date, or None if only a whole one can."""
        if version is None or version != self._stepped_from:
            return None
        if not self._step:
            first = max(self._steps_before, self._steps - RECENT_STEPS)
            self._step = self._moving(range(first, self._steps))
        return b"{%b,%b}" % (self._step, self._own_part(holder))

    def follow(self, events: list[Event]) -> None:
        """Forgets what these events, just applied, have changed."""
        table = self._table
        self._position, self._step, self._own = b"", b"", {}
        self._steps_before, self._steps = self._steps, len(table.play.steps)
        self._stepped_from = table.version - len(events)
        for event in events:
            ends_game = event["type"] == "played" and table.play.result
            if ends_game or event["type"] not in _LEAVE_SETUP_ALONE:
                self._setup, self._entries, self._stepped_from = b"", {}, None
        for index in range(self._steps_before, self._steps):
            self._entries.pop(index - RECENT_STEPS, None)

    def _moving(self, logged: range) -> bytes:
        self._position = self._position or _fields(position_view(self._table))
        return b'"log":[%b],%b' % (b",".join(map(self._entry, logged)), self._position)

    def _own_part(self, holder: str | None) -> bytes:
        if (own := self._own.get(holder)) is None:
            own = self._own[holder] = _fields(own_view(self._table, holder))
            self.longest = max(self.longest, len(own))
        return own

    def _entry(self, index: int) -> bytes:
        if (entry := self._entries.get(index)) is None:
            entry = self._entries[index] = encode(step_entry(self._table.play, index))
        return entry


def _fields(part: object) -> bytes:
    return encode(part)[1:-1]
