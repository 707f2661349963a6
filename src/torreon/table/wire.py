"""What every host of a page reads from a request, and how it reports a refusal."""

from torreon.errors import TorreonError
from torreon.json_types import Json
from torreon.records import record_from_json
from torreon.table.errors import NotYoursError, StaleError
from torreon.table.opening import Opening


def opening_from_json(fields: Json) -> Opening:
    given = fields.get("record")
    return Opening(**{**fields, "record": None if given is None else record_from_json(given)})


def refusal_status(error: TorreonError) -> int:
    """The HTTP status, by which the page tells a stale command from a wrong one."""
    if isinstance(error, NotYoursError):
        return 403
    return 409 if isinstance(error, StaleError) else 422
