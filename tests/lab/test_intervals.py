import math
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from torreon.lab import intervals


@pytest.mark.parametrize(("count", "total"), [(0, 1), (1, 1), (3, 10), (0, 500), (5263, 10_000)])
def test_a_share_has_wilsons_interval(count, total):
    expected = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert intervals.share(count, total) == pytest.approx((count / total, *expected))


def test_a_mean_has_students_interval():
    sample = [4, 9, 5, 5, 7, 12, 6]
    expected = stats.ttest_1samp(sample, 0).confidence_interval()
    assert intervals.mean(Counter(sample)) == pytest.approx((np.mean(sample), *expected))


def test_what_was_never_seen_is_not_called_impossible():
    assert intervals.mean({0: 100}).high > 0.03
    assert intervals.mean({3: 1}).high == math.inf


@pytest.mark.parametrize("fraction", [0.5, 0.9])
@pytest.mark.parametrize("games", [40, 101, 5000])
def test_a_quantile_has_the_interval_of_its_order_statistics(fraction, games):
    sample = np.random.default_rng(games).permutation(3 * games)[:games] + 1
    expected = stats.quantile_test(sample, p=fraction).confidence_interval()
    value = np.quantile(sample, fraction, method="inverted_cdf")
    assert intervals.quantile(Counter(sample.tolist()), fraction) == (value, *expected)


def test_unfinished_games_count_as_the_longest():
    assert intervals.quantile({10: 300, 20: 300}, 0.5, endless=400).value == 20
    assert intervals.quantile({10: 300, 20: 300}, 0.9, endless=400).value == math.inf
    assert intervals.quantile({}, 0.5, endless=400) == (math.inf,) * 3


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_fair_game_is_seldom_called_unfair(players):
    samples = np.random.default_rng(1).multinomial(400, [1 / players] * players, 1000).tolist()
    accused = sum(intervals.widest_gap(wins, 400).low > 0 for wins in samples)
    assert 10 <= accused <= 65


def test_the_gap_between_seats_is_covered():
    samples = np.random.default_rng(2).multinomial(2000, [0.36, 0.3, 0.24, 0.1], 1000).tolist()
    gaps = [intervals.widest_gap(wins[:3], 2000) for wins in samples]
    assert sum(gap.low <= 0.12 <= gap.high for gap in gaps) >= 950
    assert all(0 < gap.high - gap.low < 0.12 for gap in gaps)


def test_a_share_of_turns_is_covered_although_turns_of_a_game_are_alike():
    chance, covered = np.random.default_rng(3), 0
    for _ in range(600):
        turns = chance.integers(10, 60, 200)
        part = chance.binomial(turns, chance.uniform(0.3, 0.9, 200))
        squares = int(part @ part), int(part @ turns), int(turns @ turns)
        estimate = intervals.share_of_turns(200, int(part.sum()), int(turns.sum()), squares)
        covered += estimate.low <= 0.6 <= estimate.high
    assert 0.92 <= covered / 600 <= 0.98
