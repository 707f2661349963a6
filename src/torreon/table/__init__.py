"""Seats, dice, undo and consent. Commands go in and views come out; there is no I/O.

A host keeps a table's events, in order, and does this with each command:

    event = decide(table, holder, command, version)   # may raise; changes nothing
    ...store the event...
    table.apply(event)

A holder is any string by which the host tells one device or token from another.
"""

from torreon.table.bot_turn import BOT, BotTurn, due
from torreon.table.commands import decide
from torreon.table.errors import CommandError, NotYoursError, StaleError
from torreon.table.events import Event
from torreon.table.opening import Opening, open_table
from torreon.table.seats import join
from torreon.table.table import Table
from torreon.table.view import view

__all__ = [
    "BOT",
    "BotTurn",
    "CommandError",
    "Event",
    "NotYoursError",
    "Opening",
    "StaleError",
    "Table",
    "decide",
    "due",
    "join",
    "open_table",
    "view",
]
