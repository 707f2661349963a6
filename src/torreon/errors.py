"""Everything that Torreón refuses raises one of these."""

from collections.abc import Iterable

from torreon.language import Message, catalogue, quoted


class TorreonError(ValueError):
    """Bad input. `str(error)` names the cause in English; `message` can be said in any language.

    `reason` is for a player: it leaves out the notation and the keys that `message` quotes.
    """

    def __init__(self, message: Message, reason: Message | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.reason = reason or message

    def __str__(self) -> str:
        return catalogue("en").say(self.message)


class SettingsError(TorreonError):
    """An unknown game, preset, bot or setting, or a value out of range."""


class NotationError(TorreonError):
    """Text that cannot be read as a position or a step."""


class PositionError(TorreonError):
    """A position that can be read but that the rules cannot reach."""


class IllegalStepError(TorreonError):
    """A move or a roll that the position does not allow."""


class RecordError(TorreonError):
    """A record or a variant file that cannot be read or written."""


class SolveError(TorreonError):
    """A variant that cannot be solved here, or a solution that cannot be stored."""


class HouseRuleError(TorreonError):
    """A house rule that cannot be loaded, raises, leaves no move or breaks the game's pieces."""


def unknown(kind: str, given: object, known: Iterable[str]) -> Message:
    """Says that there is no such `kind` of thing, with the nearest name or else all of them."""
    names, name = tuple(known), quoted(given)
    problem = Message(f"error.unknown.{kind}", name=name)
    guessed = with_guess(problem, name, names)
    return guessed or Message("error.choose_from", problem=problem, names=names)


def with_guess(
    problem: Message, given: str, known: Iterable[str], cutoff: float = 0.6
) -> Message | None:
    """Adds "Did you mean" to a problem, or returns None if no known name is near the given one."""
    from difflib import get_close_matches  # Only errors need it, and start-up time counts.

    close = get_close_matches(given.lower(), known, n=1, cutoff=cutoff)
    return Message("error.did_you_mean", problem=problem, guess=close[0]) if close else None
