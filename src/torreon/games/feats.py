"""Feats: moments of play that are worth a pennant. They are an optional part of a game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from torreon.games.base import Game
from torreon.games.parts import Part
from torreon.games.steps import Step


class Feat(NamedTuple):
    """`earned_by` takes a step between its two states, and gives the seat that earns it, if any.

    With `must_win`, it counts only if that seat goes on to win.
    """

    name: str
    earned_by: Callable[[Any, Step, Any], int | None]
    must_win: bool = False


_FEATS: Part[tuple[Feat, ...]] = Part("games.{game}.feats", "FEATS")


def feats_of(game: Game | type[Game]) -> tuple[Feat, ...]:
    """The easiest first."""
    return _FEATS.of(game) or ()
