"""Estimates with their 95% intervals."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from scipy.special import bdtrik, ndtri, stdtrit

_TAIL = 0.025
_Z = float(ndtri(1 - _TAIL))


class Estimate(NamedTuple):
    """Infinity stands for a figure that the games do not bound, such as one past the cap."""

    value: float
    low: float
    high: float

    def times(self, factor: float) -> Estimate:
        return Estimate(self.value * factor, self.low * factor, self.high * factor)

    def overlaps(self, other: Estimate) -> bool:
        return self.low <= other.high and other.low <= self.high


def share(count: int, total: int, among: int = 1) -> Estimate:
    """Estimates a share by Wilson's interval, which holds up near 0 and 1.

    It is widened so that `among` such intervals all hold at once (Bonferroni).
    """
    z = _Z if among == 1 else float(ndtri(1 - _TAIL / among))
    centre = (count + z**2 / 2) / (total + z**2)
    reach = z * math.sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    low = centre - reach if count else 0.0
    return Estimate(count / total, low, centre + reach if count < total else 1.0)


def mean(counts: Mapping[int, int]) -> Estimate:
    """Estimates the mean of a count, by Student's interval unless every game gave the same."""
    games = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    average = total / games
    if games == 1:
        return Estimate(average, 0.0, math.inf)
    variance = (games * squares - total * total) / (games * (games - 1))
    # With no spread to go by, allow for a share of games, too rare to be seen, that differ by one.
    reach = _student(games) * math.sqrt(variance / games) or share(0, games).high
    return Estimate(average, max(0.0, average - reach), average + reach)


def share_of_turns(games: int, part: int, whole: int, squares: tuple[int, int, int]) -> Estimate:
    """Estimates a share of turns. They cluster in games, so it uses the delta method.

    `squares` sums part², part × whole and whole² over the games.
    """
    parts, products, wholes = squares
    scatter = parts * whole**2 - 2 * products * part * whole + wholes * part**2
    if games == 1 or not scatter:
        reach = share(0, games).high
    else:
        reach = _student(games) * math.sqrt(scatter / whole**4 * games / (games - 1))
    return Estimate(part / whole, max(0.0, part / whole - reach), min(1.0, part / whole + reach))


def quantile(counts: Mapping[int, int], fraction: float, endless: int = 0) -> Estimate:
    """Estimates a quantile from order statistics. `endless` games rank above all others."""
    values = sorted(counts)
    ranks = list(accumulate(counts[value] for value in values))
    games = sum(counts.values()) + endless

    def ranked(rank: int) -> float:
        place = bisect_left(ranks, rank)
        return 0 if rank < 1 else values[place] if place < len(values) else math.inf

    below = _binomial_quantile(games, fraction)
    above = games + 1 - _binomial_quantile(games, 1 - fraction)
    return Estimate(ranked(math.ceil(round(games * fraction, 6))), ranked(below), ranked(above))


def widest_gap(wins: Sequence[int], games: int) -> Estimate:
    """Estimates the best seat's share of the games less the worst seat's.

    Some seat always comes out best, so all pairs are bounded at once (Bonferroni), each by
    Bonett and Price's interval. A low end above 0 shows that the seats differ.
    """
    pairs = list(combinations(wins, 2))
    z = float(ndtri(1 - _TAIL / len(pairs)))
    low = high = 0.0
    for one, other in pairs:
        difference = abs(one - other) / (games + 2)
        reach = z * math.sqrt(((one + other + 2) / (games + 2) - difference**2) / (games + 2))
        low, high = max(low, difference - reach), max(high, difference + reach)
    gap = (max(wins) - min(wins)) / games
    return Estimate(gap, low, min(1.0, max(high, gap)))


def _student(games: int) -> float:
    return float(stdtrit(games - 1, 1 - _TAIL))


def _binomial_quantile(trials: int, chance: float) -> int:
    """Returns the fewest successes that, with all fewer, fill the lower tail."""
    if (1 - chance) ** trials >= _TAIL:
        return 0
    return math.ceil(float(bdtrik(_TAIL, trials, chance)))
