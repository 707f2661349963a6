"""`hard`, its fitting and its benchmarks, held to exact values."""

from statistics import fmean

import numpy as np
import pytest

import torreon
from benchmarks._matches import match
from fitting import tables
from fitting.variants import HELD_OUT
from tests.bots.hard import standard_values
from tests.bots.hard.guides import claims
from tests.bots.hard.variants import positions, three_towers, towers
from torreon.bots import estimate, policy_for
from torreon.bots.hard.factors import Factors
from torreon.bots.hard.odds import CERTAIN
from torreon.games.three_towers.bots import hard as three_towers_hard
from torreon.games.towers.bots import hard as towers_hard
from torreon.solutions import layout_of

pytestmark = pytest.mark.slow

SHORT, QUICK = towers(supply=10), three_towers(towers=2)


@pytest.fixture(autouse=True)
def _solve_once(_own_home, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TORREON_HOME", str(tmp_path_factory.getbasetemp() / "solved-for-hard"))


def exact_values(game, games):
    solution = torreon.solve(game)
    return {
        state: {str(move): chance for move, chance in solution.move_chances(state).items()}
        for number in range(games)
        for state in positions(game, "medium", 400, number)
        if len(state.moves()) > 1
    }


def mean_loss(level, values):
    return fmean(
        max(chances.values()) - chances[str(torreon.bot(level, state.game).choose(state))]
        for state, chances in values.items()
    )


def mean_error(values):
    return fmean(
        abs(estimate(state)[state.seat - 1] - max(chances.values()))
        for state, chances in values.items()
    )


def test_the_fitted_data_is_under_two_megabytes():
    files = [*three_towers_hard.FITTED.iterdir(), *towers_hard.FITTED.iterdir()]
    assert 0 < sum(path.stat().st_size for path in files) < 2 * 10**6


def test_standard_three_towers_is_played_almost_perfectly():
    values = standard_values.read()
    assert len(values) > 100
    assert mean_loss("hard", values) < 0.0002 < 0.001 < mean_loss("medium", values)
    assert mean_error(values) < 0.005


def test_short_towers_is_played_almost_perfectly():
    values = exact_values(SHORT, 6)
    assert mean_loss("hard", values) < 0.0001
    assert mean_error(values) < 0.001


def test_a_presets_network_is_far_nearer_to_perfect_than_medium():
    values = exact_values(QUICK, 20)
    assert mean_loss("hard", values) < mean_loss("medium", values) / 10
    assert mean_error(values) < 0.005


@pytest.mark.parametrize("game", [three_towers(towers=1), towers(supply=15)], ids=repr)
def test_the_general_networks_are_right_in_variants_that_they_never_saw(game):
    assert game in HELD_OUT
    assert mean_error(exact_values(game, 8)) < 0.01


def test_an_estimate_follows_the_solution_where_hard_stops_short_of_the_supply():
    assert mean_error(exact_values(towers(dice=2, towers=2, markers=9, supply=12), 4)) < 0.02


def test_an_exact_judge_takes_all_the_luck_out_of_a_match():
    solution = torreon.solve(QUICK)
    perfect = policy_for("perfect", QUICK, solution)
    even = match(QUICK, perfect, perfect, 10, solution.chance)
    uneven = match(QUICK, policy_for("random", QUICK), perfect, 10, solution.chance)
    assert even.scores == pytest.approx([0.5] * 10, abs=0.001)
    assert max(uneven.scores) < 0.49


def test_the_packaged_table_is_what_the_fitting_gives(tmp_path):
    path = tmp_path / "fresh"
    path.write_bytes(tables.fit_armies(SHORT))
    fresh, packaged = Factors(path), Factors(towers_hard.SHORT_FILE)
    for form in map(towers_hard.army_form, filter(any, layout_of(SHORT).armies)):
        assert np.allclose(fresh.vectors(form), packaged.vectors(form), atol=8)


def test_short_vectors_stand_in_for_a_solution(tmp_path):
    path = tmp_path / "quick"
    path.write_bytes(tables.fit_burghs(QUICK, rank=8))
    fitted, solution = three_towers_hard.TabledBurghs(path), torreon.solve(QUICK)
    states = [state for number in range(5) for state in positions(QUICK, "medium", 400, number)]
    errors = [
        abs(fitted.chances(state)[0] / CERTAIN - solution.chance(state))
        for state in states
        if state.rolling
    ]
    assert fmean(errors) < 0.02


def test_the_towers_guide_quotes_the_solution():
    solution = torreon.solve(SHORT)
    for text, move, chance in claims("Towers"):
        state = SHORT.parse(text)
        assert solution.chance(state.after(move), state.seat) == pytest.approx(chance, abs=0.00051)


def test_the_three_towers_guide_quotes_the_solution():
    values = standard_values.read()
    for text, move, chance in claims("The Three Towers"):
        assert values[three_towers().parse(text)][move] == pytest.approx(chance, abs=0.00051)
