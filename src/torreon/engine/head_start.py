"""Head starts: the steps that each seat is given. What a step is, each game says itself."""

from collections.abc import Iterable, Mapping, Set
from typing import TypeAlias

from torreon.engine.settings import Number
from torreon.errors import SettingsError
from torreon.language import Message, quoted

HeadStart: TypeAlias = tuple[int, ...]
# As users give it: a number for each seat, or text such as "2,0". None is an even start.
GivenHeadStart: TypeAlias = Iterable[int] | str | None

# A game offers this many steps wherever its settings leave room for them.
ENOUGH_STEPS = 5

_STEPS = Number("head_start", "X", default=0, low=0, high=10**9)


def read_head_start(given: object, players: int, most: int) -> HeadStart:
    if given is None:
        return (0,) * players
    steps = _numbers(given)
    if steps is None or len(steps) != players:
        example = ",".join("1" + "0" * (players - 1))
        raise SettingsError(
            Message("head_start.error.shape", players=players, example=example, value=quoted(given))
        )
    if max(steps) > most:
        problem = Message("head_start.error.too_many", count=most, steps=max(steps))
        raise SettingsError(problem if most else Message("head_start.error.no_room"))
    return steps


def fit_head_start(given: object, players: int, most: int) -> HeadStart:
    """Pads, cuts and caps a head start so that it suits these seats and this many steps."""
    steps = _numbers(given)
    if steps is None:
        return read_head_start(given, players, most)
    return tuple(min(each, most) for each in (steps + (0,) * players)[:players])


def as_text(head_start: Iterable[int]) -> str:
    """Writes a head start as the command line and links take it."""
    return ",".join(map(str, head_start))


def _numbers(given: object) -> HeadStart | None:
    listed = given.split(",") if isinstance(given, str) else given
    if not isinstance(listed, Iterable) or isinstance(listed, Mapping | Set | bytes):
        return None
    try:
        return tuple([_STEPS.read(each, {}) or 0 for each in listed])
    except (SettingsError, TypeError):
        return None
