"""What a game's folder gives the kit. The other sheets are the same for every game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from torreon.drawing.figure import Figure
from torreon.engine import State
from torreon.engine.rulebook import Example
from torreon.kit.layout import Block


class Experiment(NamedTuple):
    """A roll for a class to repeat, and the exact chance of each outcome."""

    title: str
    method: str
    figure: Figure
    rolls: int
    chances: Mapping[str, Fraction]


@dataclass(frozen=True)
class KitParts:
    sides: int
    # The before-and-after picture of a rule.
    illustrate: Callable[[Example], Figure]
    # The rules on a reference card, each with a small picture.
    card: Mapping[str, Figure]
    # One seat's part of a position.
    burgh: Callable[[State, int], Figure]
    pieces: Sequence[Block]
    experiments: Sequence[Experiment]
