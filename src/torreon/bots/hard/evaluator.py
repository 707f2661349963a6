"""What the search needs to know about a game."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from operator import mul
from typing import Any, NamedTuple, TypeAlias

from torreon.bots.hard.odds import PRECISION, Chances
from torreon.games import Move

# What a game's formula multiplies each trait by: one set for each kind of contest.
Weights: TypeAlias = Mapping[str, Mapping[str, int]]


class Evaluator(ABC):
    """Judges the positions of one variant without looking ahead."""

    # How many turns beyond the present one an estimate looks, and `hard` at the most.
    glance = 0
    horizon = 0

    @abstractmethod
    def judges(self, state: Any) -> bool:
        """Whether the search may stop here. It may wherever a turn begins."""

    @abstractmethod
    def chances(self, state: Any) -> Chances:
        """The seats' chances in a position that it judges and that nobody has won."""

    @abstractmethod
    def choices(self, state: Any) -> Sequence[Move]:
        """The moves that `hard` is willing to make, in the order that breaks ties."""

    def replies(self, state: Any) -> Sequence[Move]:
        """The moves that are worth trying further down the search."""
        return self.choices(state)


class Formula(Evaluator):
    """An evaluator for any variant: a seat's strength is a weighted sum of its traits."""

    @abstractmethod
    def contest(self, seats: int) -> str:
        """The name of the set of weights for this many seats in play."""

    @abstractmethod
    def traits(self, state: Any) -> Sequence[tuple[int, ...] | None]:
        """Each seat's traits, or None for a seat that they do not decide."""


def fitted_weights(file: Traversable) -> Weights:
    weights: Weights = json.loads(file.read_text(encoding="utf-8"))
    return weights


def weigh(traits: NamedTuple, weights: Mapping[str, int]) -> int:
    total: int = sum(map(mul, traits, map(weights.__getitem__, traits._fields)))
    return total >> PRECISION
