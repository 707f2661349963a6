"""Why a table refuses a command, where the reason is not a rule of the game."""

from torreon.errors import TorreonError


class CommandError(TorreonError):
    """A command that makes no sense at this moment."""


class NotYoursError(TorreonError):
    """A command that only someone else may give."""


class StaleError(TorreonError):
    """A command or a join that the table has moved past."""


def refusal_status(error: TorreonError) -> int:
    """The HTTP status, by which the page tells a stale command from a wrong one."""
    if isinstance(error, NotYoursError):
        return 403
    return 409 if isinstance(error, StaleError) else 422
