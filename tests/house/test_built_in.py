"""The five built-in rules and the two examples do what their sentences say."""

from fractions import Fraction

import pytest

import torreon
from tests.house.rules import DESCENDING, KEEP, at, moves

START = "-,-,-/-,-,- 1 0,0 -"


def test_two_dice_counts_only_the_kept_die_for_the_run():
    rolled = at("three-towers", "two-dice", "-,-,-/-,-,- 1 2,0 -").after("roll 6 2")
    assert str(rolled) == "-,-,-/-,-,- 1 2,0 -; keep 2; keep 6"
    assert not rolled.rolling
    assert str(rolled.after("keep 2")) == "-,-,-/-,-,- 1 0,0 2"
    assert str(rolled.after("keep 6")) == "-,-,-/-,-,- 1 3,0 6"
    with pytest.raises(torreon.IllegalStepError, match="keep 2, keep 6"):
        rolled.after("keep 3")


def test_two_dice_has_the_chances_of_two_dice_and_a_double_needs_no_choice():
    start = at("three-towers", "two-dice", START)
    chances = start.chances()
    assert len(chances) == 21
    assert chances[start.after("roll 4 4")] == Fraction(1, 36)
    assert chances[start.after("roll 4 1")] == Fraction(2, 36)
    assert str(start.after("roll 4 4")) == "-,-,-/-,-,- 1 0,0 4"


@pytest.mark.parametrize("last", ["1.2.3,1.2.3,1.2", "1.2.3,1.2.3,1.2.3"])
def test_two_dice_rolls_one_when_the_quarry_has_no_second(last):
    state = at("three-towers", "two-dice", f"1.2.3,1.2.3,1.2/{last} 1 0,0 -")
    assert len(state.chances()) == 6
    with pytest.raises(torreon.IllegalStepError, match="has 1 die"):
        state.after("roll 1 2")


def test_two_zombie_dice_are_drawn_without_putting_back():
    state = at("three-towers", "two-dice", "2r.3r,2r,-/-,-,- 1 0,0 -", zombie=True)
    assert moves(state.after("roll 3y 3r")) == ["keep-red 3", "keep-yellow 3"]
    assert state.chances()[state.after("roll 3y 3r")] == 2 * Fraction(1, 14) * Fraction(5, 13) / 36
    with pytest.raises(torreon.IllegalStepError):
        state.after("roll 3r 4r")


def test_a_question_that_no_roll_leads_to_is_impossible():
    with pytest.raises(torreon.PositionError):
        at("three-towers", "two-dice", f"{START}; keep 2; keep 9")


def test_steal_takes_an_unsecured_top_to_where_it_could_be_built():
    state = at("three-towers", "steal", "1.2.6,2.5,3/1.2,4.5,- 2 0,1 6")
    assert [move for move in moves(state) if "steal" in move] == [
        "steal 1b 2a",
        "steal 1b 2c",
        "steal 1c 2a",
        "steal 1c 2c",
    ]
    assert str(state.after("steal 1b 2a")) == "1.2.6,2,3/1.2.5,4.5,- 1 0,1 -"
    assert moves(at("three-towers", "steal", "1.2,5,5/3,-,- 1 0,0 5")) == ["build 1a", "pass"]


def test_stealing_spends_the_third_six_and_can_stop_a_winner():
    state = at("three-towers", "steal", "1.2.3,1.2.3,1.2/1.2.4,1.2.6,1.2.6 1 3,0 6")
    assert str(state.after("steal 2a 1c")) == "1.2.3,1.2.3,1.2.4/1.2,1.2.6,1.2.6 2 0,0 -"


def test_equal_allows_for_equal_dice_in_the_room_rule_and_keeps_the_six_last():
    assert moves(at("three-towers", "equal", "5,5.5,-/-,-,- 1 0,0 5")) == [
        *(f"build 1{letter}" for letter in "abc"),
        "pass",
    ]
    six = moves(at("three-towers", "equal", "5,5.5,-/-,-,- 1 1,0 6"))
    assert six == ["build 1b", "again", "pass"]
    with pytest.raises(torreon.PositionError):
        at("three-towers", "equal", "5.4,-,-/-,-,- 1 0,0 -")


@pytest.mark.parametrize(
    ("own", "after"),
    [("5,1,1", "1 place:2:0"), ("7,1,1", "1 place:1:0"), ("8,1,1", "2 choose")],
)
def test_plunder_gains_two_markers_within_the_supply(own, after):
    state = at("towers", "plunder", f"{own}/1,3,3 1 attack:1:2a", supply=10)
    assert str(state.after("roll 6 v 1 1")) == f"{own}/0,3,3 {after}"
    assert str(state.after("roll 1 v 1 1")) == f"{own}/1,3,3 2 choose"


def test_plunder_does_not_put_off_the_end():
    assert at("towers", "plunder", "1,1,1/1,0,0 1 attack:1:2a").after("roll 6 v 1 1").winner == 1


def test_rebuild_costs_three_markers_of_one_reinforcement():
    state = at("towers", "rebuild", "2,0,0/1,1,1 1 place:4:1")
    assert moves(state) == ["add 1a", "rebuild 1b", "rebuild 1c"]
    assert str(state.after("rebuild 1c")) == "2,0,1/1,1,1 1 place:1:1"
    assert str(state.after("add 1a").after("rebuild 1b")) == "3,1,0/1,1,1 1 aim:1"
    assert moves(state.after("add 1a").after("add 1a")) == ["add 1a"]


def test_descending_towers_run_from_high_to_low():
    assert moves(at("three-towers", DESCENDING, "6.4,5,-/-,-,- 1 0,0 2")) == [
        "build 1a",
        "build 1b",
        "build 1c",
        "pass",
    ]
    with pytest.raises(torreon.IllegalStepError, match="a 5 cannot stand there"):
        at("three-towers", DESCENDING, "6.4,5,-/-,-,- 1 0,0 5").after("build 1a")


def test_a_player_whose_keep_falls_is_out():
    assert at("towers", KEEP, "1,1,1/1,5,5 1 attack:1:2a").after("roll 6 v 1 1").winner == 1
    three = at("towers", [KEEP, "plunder"], "1,1,1/1,5,5/2,2,2 1 attack:1:2a", players=3)
    assert str(three.after("roll 6 v 1 1")) == "1,1,1/0,0,0/2,2,2 1 place:2:0"


@pytest.mark.parametrize("example", [DESCENDING, KEEP])
def test_the_examples_are_short_and_import_only_their_games_interface(example):
    lines = example.read_text(encoding="utf-8").splitlines()
    assert len(lines) < 40
    imports = {line.split()[1] for line in lines if line.startswith(("from ", "import "))}
    assert imports <= {"torreon.house.three_towers", "torreon.house.towers"}
