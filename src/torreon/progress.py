"""How long work tells its caller how far it is."""

from collections.abc import Callable
from typing import TypeAlias

# Is told the share of the work that is done, from 0 to 1. It may raise to cancel the work.
Progress: TypeAlias = Callable[[float], None]


def unwatched(share: float) -> None:
    """Ignores progress. It is the default for work that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Maps one part's progress onto the span from `start` to `end` of the whole."""
    return lambda share: progress(start + share * (end - start))
