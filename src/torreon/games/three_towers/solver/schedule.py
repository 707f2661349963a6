"""The order in which the pairs of sides are swept.

A *tier* is the sides with given numbers of secured towers and of dice. Most moves lead to a higher
tier, so higher tiers go first, and one sweep carries a result most of the way back to the start.

A move that keeps a side in its tier changes top dice only. So a tier falls into *families*, alike
under their tops, that never read each other's rows: any number of threads gives the same result.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

import numpy as np

from torreon.games.three_towers.solver.layout import ThreeTowersLayout
from torreon.games.three_towers.solver.pairs import STRIP, Strips

# Below this many pairs, handing work to another thread costs more than it saves.
SMALLEST_SHARE = 2000
_SHARES_A_THREAD = 4


class Share:
    """One thread's job: some strips, in the order in which they are updated."""

    def __init__(self, strips: Strips) -> None:
        self.strips = strips
        self.lengths = strips[:, 2] - strips[:, 1]
        self.pairs = int(self.lengths.sum())
        # The latest change of each strip.
        self.changes = np.zeros(len(strips), np.float32)

    def moving_pairs(self, least_change: float) -> int:
        return int(self.lengths[self.changes >= least_change].sum())


# Stages run one after another, and the shares of a stage at once.
Stages: TypeAlias = list[list[Share]]


def plan_stages(layout: ThreeTowersLayout, threads: int) -> Stages:
    ranks = [layout.rank(side) for side in layout.sides]
    families = _starts(ranks)
    stages, lower = [], list[tuple[int, int]]()
    for first, end in pairwise(_starts([rank[:2] for rank in ranks])):
        cuts = [start for start in families if first <= start <= end]
        own_tier = list(pairwise([*range(first, end, STRIP), end]))
        # A lower rival can rise into this tier, so pairs within the tier are a stage of their own.
        stages += [
            _share_out(cuts, rivals[::-1], threads) for rivals in (lower, own_tier) if rivals
        ]
        lower += own_tier
    return stages[::-1]


def _starts(ranks: Sequence[object]) -> list[int]:
    """Lists where each stretch of equal ranks starts, and where the last one ends."""
    starts = [0]
    for _, alike in groupby(ranks):
        starts.append(starts[-1] + len(list(alike)))
    return starts


def _share_out(cuts: list[int], rivals: list[tuple[int, int]], threads: int) -> list[Share]:
    lowest, highest = rivals[-1][0], rivals[0][1]
    family_pairs = [
        sum(min(side + 1, highest) - lowest for side in range(*family)) for family in pairwise(cuts)
    ]
    enough = max(SMALLEST_SHARE, sum(family_pairs) // (threads * _SHARES_A_THREAD))
    shares, first, gathered = [], cuts[0], 0
    for end, pairs in zip(cuts[1:], family_pairs, strict=True):
        gathered += pairs
        if gathered >= enough or end == cuts[-1]:
            shares.append(Share(_strips(range(first, end), rivals)))
            first, gathered = end, 0
    return shares


def _strips(sides: range, rivals: list[tuple[int, int]]) -> Strips:
    """Sets each side, the highest first, against the rivals up to itself."""
    strips = [
        (us, first, min(end, us + 1))
        for us in reversed(sides)
        for first, end in rivals
        if first <= us
    ]
    return np.array(strips, np.int32)
