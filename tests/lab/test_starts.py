"""Studies that begin at a position, or with a head start."""

import pytest

import torreon
from torreon.lab.plan import Plan

SHORT = torreon.load("towers", "short")


def test_a_study_begins_at_the_position_and_quotes_its_exact_chance(solved):
    position = "8,1,1/1,0,0 2 choose"
    exact = solved("towers", supply=10).chance(SHORT.parse(position))
    [row] = torreon.simulate(SHORT, games=400, start=position, workers=1)
    assert row["start"] == position
    assert row["exact_first_seat_low"] == exact
    assert row["seat_1_wins_low"] > 0.75
    assert "do not begin as usual" in row["verdicts"]


def test_a_head_start_follows_its_bot_through_the_test_of_skill():
    [row] = torreon.simulate(SHORT, "easy,medium", 400, head_start=(6, 0), workers=1)
    assert row["head_start"] == "6,0"
    assert row["skill_wins_low"] > 0.7


def test_a_comparison_skips_variants_that_the_head_start_does_not_fit(tmp_path):
    rows = torreon.compare(
        SHORT, {"players": [2, 3]}, games=200, head_start="0,6", workers=1, out=tmp_path
    )
    assert rows[0]["seat_2_wins"] > 0.7
    assert "each of the 3 players" in rows[1]["problem"]
    assert "--head-start 0,6" in (tmp_path / "report.html").read_text(encoding="utf-8")
    [again] = torreon.compare(
        SHORT, {"players": [2]}, games=200, head_start="6,0", workers=1, out=tmp_path
    )
    assert again["seat_1_wins"] > 0.7


def test_a_recorded_game_keeps_its_start():
    assert torreon.simulated_game(SHORT, 1, head_start=(1, 0))["start"] == "1,1,1/1,1,1 1 setup:7:5"


def test_a_finished_position_is_refused():
    with pytest.raises(torreon.SettingsError, match="already over"):
        torreon.simulate(SHORT, start="1,1,1/0,0,0 1 over")


@pytest.mark.parametrize(("given", "used"), [(None, 100), (1000, 1000)])
def test_only_a_cap_that_is_not_given_is_lowered_for_house_rules(given, used):
    game = torreon.load("towers", house="plunder")
    assert Plan(cap=given).for_one_variant(game).main_match(game).cap == used
