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


class Views:
    def __init__(self, table_id: str, table: Table) -> None:
        # The length of the longest part that has been made for one holder.
        self.longest = 0
        self._table_id = table_id
        self._table = table
        self._setup = ""
        self._position = ""
        self._new_entries = ""
        self._entries: dict[int, str] = {}
        self._own: dict[str | None, str] = {}
        # The version before the latest events, if those were only steps of a game that goes on.
        self._stepped_from: int | None = None
        self._steps_before = self._steps = len(table.play.steps)

    def of(self, holder: str | None) -> str:
        """The same as `table.view`, with the table's id."""
        self._setup = self._setup or _fields({"id": self._table_id, **setup_view(self._table)})
        seats, log = _fields(holder_view(self._table, holder)), self._log(first_step=0)
        return f"{{{self._setup},{seats},{log},{self._moving_parts(holder)}}}"

    def changes(self, holder: str | None, version: int | None) -> str | None:
        """What brings the view of that version up to date, or None if only a whole one can."""
        if version is None or version != self._stepped_from:
            return None
        self._new_entries = self._new_entries or self._log(self._steps_before)
        return f"{{{self._new_entries},{self._moving_parts(holder)}}}"

    def follow(self, events: list[Event]) -> None:
        """Forgets what these events, just applied, have changed."""
        table = self._table
        self._position, self._new_entries, self._own = "", "", {}
        self._steps_before, self._steps = self._steps, len(table.play.steps)
        if table.play.result or any(event["type"] != "played" for event in events):
            self._setup, self._entries, self._stepped_from = "", {}, None
        else:
            self._stepped_from = table.version - len(events)
            for index in range(self._steps_before, self._steps):
                self._entries.pop(index - RECENT_STEPS, None)

    def _moving_parts(self, holder: str | None) -> str:
        table = self._table
        self._position = self._position or _fields(position_view(table))
        if holder not in self._own:
            self._own[holder] = _fields(own_view(table, holder))
            self.longest = max(self.longest, len(self._own[holder]))
        return f"{self._position},{self._own[holder]}"

    def _log(self, first_step: int) -> str:
        entries = [self._entry(i) for i in recent_steps(self._table.play) if i >= first_step]
        return f'"log":[{",".join(entries)}]'

    def _entry(self, index: int) -> str:
        if index not in self._entries:
            self._entries[index] = encode(step_entry(self._table.play, index))
        return self._entries[index]


def _fields(part: object) -> str:
    return encode(part)[1:-1]
