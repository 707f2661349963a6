"""What the dice of Towers give, counted over all their equally likely throws."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache

SIDES = 6
FACES = range(1, SIDES + 1)


def markers_for(face: int) -> int:
    """An odd die brings one marker and an even die two."""
    return 2 - face % 2


@cache
def gain_ways(dice: int) -> Mapping[int, int]:
    """Counts the throws of the reinforcing dice that give each number of markers."""
    return _totals([[markers_for(face) for face in FACES]] * dice)


@cache
def damage_ways(dice: int, defence: int) -> Mapping[int, int]:
    """Counts the throws of both sides' dice that give each amount of damage."""
    against = [-face for face in FACES]
    ways: Counter[int] = Counter()
    for margin, count in _totals([FACES] * dice + [against] * defence).items():
        ways[max(margin, 0)] += count
    return ways


def mean(ways: Mapping[int, int], most: int | None = None) -> Fraction:
    """Returns the average amount, when anything past `most` is lost."""
    total = sum(
        count * (amount if most is None else min(amount, most)) for amount, count in ways.items()
    )
    return Fraction(total, sum(ways.values()))


def chance_of_at_least(ways: Mapping[int, int], least: int) -> Fraction:
    enough = sum(count for amount, count in ways.items() if amount >= least)
    return Fraction(enough, sum(ways.values()))


def _totals(dice: Iterable[Iterable[int]]) -> dict[int, int]:
    totals: Counter[int] = Counter({0: 1})
    for die in dice:
        grown: Counter[int] = Counter()
        for amount in die:
            for total, count in totals.items():
                grown[total + amount] += count
        totals = grown
    return dict(sorted(totals.items()))
