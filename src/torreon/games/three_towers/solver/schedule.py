"""The order in which the pairs of sides are swept.

A *tier* is the sides with given numbers of secured towers and of dice. Most moves lead to a higher
tier, so higher tiers go first, and one sweep carries a result most of the way back to the start.

A move that keeps a side in its tier changes top dice only. So a tier falls into *families*, alike
under their tops, that never read each other's rows: any number of threads gives the same result.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from torreon.games.three_towers.solver.layout import ThreeTowersLayout
from torreon.games.three_towers.solver.pairs import STRIP

# Rows of (first rival side, end rival side), in the order in which they are taken.
Stretches: TypeAlias = NDArray[np.int64]

# Below this many pairs, handing work to another thread costs more than it saves.
SMALLEST_SHARE = 2000
_SHARES_A_THREAD = 4


class Share(NamedTuple):
    """One thread's job: some sides from `first` on, each against the rivals up to itself."""

    first: int
    rivals: Stretches
    # The latest change of each strip, by [side - first, stretch].
    changes: NDArray[np.float32]
    pairs: int


def plan_stages(layout: ThreeTowersLayout, threads: int) -> list[list[Share]]:
    """Stages run one after another, and the shares of a stage at once."""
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
    """Where each stretch of equal ranks starts, and where the last one ends."""
    starts = [0]
    for _, alike in groupby(ranks):
        starts.append(starts[-1] + len(list(alike)))
    return starts


def _share_out(cuts: list[int], rivals: list[tuple[int, int]], threads: int) -> list[Share]:
    stretches = np.array(rivals, np.int64)
    lowest, highest = rivals[-1][0], rivals[0][1]
    family_pairs = [
        sum(min(side + 1, highest) - lowest for side in range(*family)) for family in pairwise(cuts)
    ]
    enough = max(SMALLEST_SHARE, sum(family_pairs) // (threads * _SHARES_A_THREAD))
    shares, first, gathered = [], cuts[0], 0
    for end, pairs in zip(cuts[1:], family_pairs, strict=True):
        gathered += pairs
        if gathered >= enough or end == cuts[-1]:
            changes = np.zeros((end - first, len(rivals)), np.float32)
            shares.append(Share(first, stretches, changes, gathered))
            first, gathered = end, 0
    return shares
