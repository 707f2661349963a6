"""Reads the request for a new table. It may hold a long record, so it may run in a worker."""

import json
from typing import NamedTuple

from pydantic import ValidationError

from torreon.server.errors import refusal
from torreon.server.requests.models import NewTable, first_problem
from torreon.server.wire import encode_as_ascii
from torreon.table import Table, open_table


class Laid(NamedTuple):
    """A table that is not stored yet, and its first event as JSON."""

    table: Table
    event: str


def lay_table(body: bytes, host: str) -> Laid:
    try:
        fields = json.loads(body)
    except json.JSONDecodeError:
        raise refusal(422, "unreadable") from None
    except (ValueError, RecursionError):
        raise refusal(400, "unreadable") from None
    try:
        asked = NewTable.model_validate(fields)
    except ValidationError as error:
        raise first_problem(error.errors()) from None
    event = open_table(asked.opening(), host)
    return Laid(Table([event]), encode_as_ascii(event))
