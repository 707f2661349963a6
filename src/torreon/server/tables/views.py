"""Caches the parts of a table's view, since making them is most of a move's work."""

from torreon.server.sockets.messages import ViewChanges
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
from torreon.table.view_types import LogEntry, OwnView, PositionView, SetupView, View

_LEAVE_SETUP_ALONE = ("played", "offered", "declined")


class Views:
    def __init__(self, table_id: str, table: Table) -> None:
        # The length of the longest view that has been sent, from which memory is estimated.
        self.longest = 0
        self._table_id = table_id
        self._table = table
        self._setup: SetupView | None = None
        self._position: PositionView | None = None
        self._entries: dict[int, LogEntry] = {}
        self._own: dict[str | None, OwnView] = {}
        # The version before the latest events, if those have left the setup alone.
        self._stepped_from: int | None = None
        self._steps_before = self._steps = len(table.play.steps)

    def of(self, holder: str | None) -> View:
        """The same as `table.view`, with the table's id."""
        table = self._table
        self._setup = self._setup or setup_view(table)
        moving = self._moving_parts(holder, recent_steps(table.play))
        return {"id": self._table_id, **self._setup, **holder_view(table, holder), **moving}

    def changes(self, holder: str | None, version: int | None) -> ViewChanges | None:
        """What brings the view of that version up to date, or None if only a whole view can."""
        if version is None or version != self._stepped_from:
            return None
        first = max(self._steps_before, self._steps - RECENT_STEPS)
        return self._moving_parts(holder, range(first, self._steps))

    def encode(self, message: object) -> bytes:
        """Encodes a view, or a message that holds one, and notes its length."""
        encoded = encode(message)
        self.longest = max(self.longest, len(encoded))
        return encoded

    def follow(self, events: list[Event]) -> None:
        """Forgets what these events, just applied, have changed."""
        table = self._table
        self._position, self._own = None, {}
        self._steps_before, self._steps = self._steps, len(table.play.steps)
        self._stepped_from = table.version - len(events)
        for event in events:
            ends_game = event["type"] == "played" and table.play.result
            if ends_game or event["type"] not in _LEAVE_SETUP_ALONE:
                self._setup, self._entries, self._stepped_from = None, {}, None
        for index in range(self._steps_before, self._steps):
            self._entries.pop(index - RECENT_STEPS, None)

    def _moving_parts(self, holder: str | None, logged: range) -> ViewChanges:
        self._position = self._position or position_view(self._table)
        if holder not in self._own:
            self._own[holder] = own_view(self._table, holder)
        return {"log": list(map(self._entry, logged)), **self._position, **self._own[holder]}

    def _entry(self, index: int) -> LogEntry:
        if index not in self._entries:
            self._entries[index] = step_entry(self._table.play, index)
        return self._entries[index]
