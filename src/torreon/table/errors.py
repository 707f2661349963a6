"""Why a table refuses a command, where the reason is not a rule of the game."""

from torreon.errors import TorreonError


class CommandError(TorreonError):
    """A command that makes no sense at this moment."""


class NotYoursError(TorreonError):
    """A command that only someone else may give."""


class StaleError(TorreonError):
    """A command or a join that the table has moved past."""
