"""A table's views as JSON. Making them is most of a move's work, so each part is made once."""

from torreon.server.wire import encode
from torreon.table import Event, Table
from torreon.table.view import own_view, position_view, recent_steps, setup_view, step_entry


class Views:
    def __init__(self, table_id: str, table: Table) -> None:
        self._table_id = table_id
        self._table = table
        self._setup = ""
        self._entries: dict[int, str] = {}
        self._common = ""

    def of(self, holder: str | None) -> str:
        """The same as `table.view`, with the table's id."""
        self._common = self._common or self._make_common()
        return f"{{{self._common},{_fields(own_view(self._table, holder))}}}"

    def follow(self, events: list[Event]) -> None:
        """Forgets what these events, just applied, have changed."""
        self._common = ""
        if self._table.play.result or any(event["type"] != "played" for event in events):
            self._setup, self._entries = "", {}

    def _make_common(self) -> str:
        table, known = self._table, self._entries
        self._setup = self._setup or _fields({"id": self._table_id, **setup_view(table)})
        self._entries = {
            index: known.get(index) or encode(step_entry(table.play, index))
            for index in recent_steps(table.play)
        }
        log = ",".join(self._entries.values())
        return f'{self._setup},{_fields(position_view(table))},"log":[{log}]'


def _fields(part: object) -> str:
    return encode(part)[1:-1]
