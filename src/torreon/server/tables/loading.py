"""Rebuilds a table from its events, without ever holding the event loop for long."""

from collections.abc import Iterator

from torreon.server.costs.account import Holding
from torreon.server.costs.meter import in_slices
from torreon.server.errors import refusal
from torreon.server.process.workers import imports
from torreon.server.storage.store import Store
from torreon.server.tables import sizes
from torreon.table import Event, Table

_EVENTS_AT_ONCE = 256
# A longer imported record is replayed in another process.
_STEPS_AT_ONCE = 200


async def load_table(store: Store, table_id: str, holding: Holding) -> Table:
    """`holding` grows with the table, so one that does not fit is refused part of the way."""
    table = None
    while True:
        events = await store.events(table_id, table.version if table else 0, _EVENTS_AT_ONCE)
        is_last = len(events) < _EVENTS_AT_ONCE
        holding.grow(sum(map(sizes.of_event, events)))
        if table is None:
            if not events:
                raise refusal(404, "no_table")
            table = await _opened(events.pop(0))
            holding.grow(sizes.of_empty_table(table.game))
        await in_slices(_applying(table, events))
        if is_last:
            return table


async def _opened(event: Event) -> Table:
    if event["type"] == "opened" and len(event["steps"]) > _STEPS_AT_ONCE:
        return await imports.in_process(Table, [event])
    return Table([event])


def _applying(table: Table, events: list[Event]) -> Iterator[None]:
    for event in events:
        table.apply(event)
        yield
