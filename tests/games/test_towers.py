"""One test for each rule of Towers."""

from fractions import Fraction

import pytest

import torreon
from torreon.games.towers.display import DISPLAY


def at(position, **settings):
    return torreon.load("towers", **settings).parse(position)


def moves(position, **settings):
    return [str(move) for move in at(position, **settings).moves()]


def after(position, *steps, **settings):
    state = at(position, **settings)
    for step in steps:
        state = state.after(step)
    return str(state)


def test_the_authors_worked_example():
    reinforced = after("4,3,3/4,3,3 1 choose", "reinforce 1", "roll 4", "add 1a", "add 1b")
    assert reinforced == "5,4,3/4,3,3 1 aim:2"
    assert after(reinforced, "attack 2b", "roll 3 5 v 2 2") == "5,4,3/4,0,3 2 choose"


def test_each_tower_starts_with_one_marker():
    assert str(torreon.load("towers").start()) == "1,1,1/1,1,1 1 setup:7"


def test_players_set_up_in_seat_order():
    first = after("1,1,1/1,1,1 1 setup:7", *["add 1a"] * 7)
    assert first == "8,1,1/1,1,1 2 setup:7"
    assert after(first, *["add 2c"] * 7) == "8,1,1/1,1,8 1 choose"


def test_with_nothing_to_place_there_is_no_setup():
    assert str(torreon.load("towers", markers=3).start()) == "1,1,1/1,1,1 1 choose"


def test_every_split_is_legal_even_at_the_supply():
    assert moves("8,1,1/8,1,1 1 choose", supply=10) == [f"reinforce {dice}" for dice in range(4)]


def test_odd_dice_give_one_marker_and_even_dice_two():
    assert after("1,1,1/1,1,1 1 reinforce:3", "roll 1 6 3") == "1,1,1/1,1,1 1 place:4:0"


def test_markers_past_the_supply_are_lost_at_the_roll():
    assert after("7,1,1/8,1,1 1 reinforce:2", "roll 2 2", supply=10) == "7,1,1/8,1,1 1 place:1:1"


def test_a_ruin_takes_no_markers_and_no_attacks():
    assert moves("2,0,1/0,4,0 1 place:1:2") == ["add 1a", "add 1c"]
    assert moves("2,0,1/0,4,0 1 aim:2") == ["attack 2b"]


def test_phases_with_nothing_to_do_are_skipped():
    assert after("1,1,1/1,1,1 1 choose", "reinforce 0") == "1,1,1/1,1,1 1 aim:3"
    assert after("1,1,1/1,1,1 1 place:1:0", "add 1a") == "2,1,1/1,1,1 2 choose"
    assert after("8,1,1/8,1,1 1 reinforce:1", "roll 2", supply=10) == "8,1,1/8,1,1 1 aim:2"


@pytest.mark.parametrize(
    ("roll", "left"), [("roll 3 3 v 2 2", 3), ("roll 2 2 v 3 1", 5), ("roll 1 1 v 6 6", 5)]
)
def test_a_tower_loses_the_amount_by_which_the_attack_is_higher(roll, left):
    assert after("1,1,1/5,1,1 1 attack:2:2a", roll) == f"1,1,1/{left},1,1 2 choose"


def test_damage_past_the_last_marker_is_lost():
    assert after("1,1,1/2,4,4 1 attack:2:2a", "roll 6 6 v 1 1") == "1,1,1/0,4,4 2 choose"


def test_a_player_without_markers_is_skipped():
    position = "1/1/1 1 attack:3:2a"
    assert after(position, "roll 6 6 6 v 1 1", players=3, towers=1) == "1/0/1 3 choose"


def test_the_last_one_left_wins():
    state = at("0,0,1/3,0,0 2 attack:1:1c").after("roll 3 v 1 1")
    assert (str(state), state.winner, state.moves()) == ("0,0,0/3,0,0 2 over", 2, ())


@pytest.mark.parametrize(
    ("dice", "damage", "hit"), [(1, 0.162, 0.09), (2, 1.372, 0.44), (3, 3.868, 0.78)]
)
def test_the_odds_of_an_attack(dice, damage, hit):
    chances = at(f"1,1,1/50,1,1 1 attack:{dice}:2a").chances()
    losses = {50 - state.armies[1][0]: chance for state, chance in chances.items()}
    assert round(float(sum(loss * chance for loss, chance in losses.items())), 3) == damage
    assert round(float(1 - losses[0]), 2) == hit


def test_the_odds_of_reinforcing():
    chances = at("1,1,1/1,1,1 1 reinforce:2").chances()
    by_gain = {state.left: chance for state, chance in chances.items()}
    assert by_gain == {2: Fraction(1, 4), 3: Fraction(1, 2), 4: Fraction(1, 4)}


def test_growing_armies_suggest_the_short_preset():
    assert DISPLAY.deadlock(at("30,1,1/4,3,3 1 choose")).preset == "short"
    assert DISPLAY.deadlock(at("12,1,1/4,3,3 1 choose")) is None


def test_a_count_includes_markers_still_to_be_placed():
    assert at("4,1,1/4,3,0 1 place:2:0").tally() == (8, 7)
    assert at("8,1,1/1,1,1 2 setup:7").tally() == (10, 10)


@pytest.mark.parametrize(
    ("settings", "cautions"),
    [
        ({}, ["endless"]),
        ({"supply": 10}, []),
        ({"supply": 60}, ["large_supply"]),
        ({"defence": 1}, []),
        ({"dice": 1, "defence": 4}, ["weak_attack"]),
    ],
)
def test_settings_that_drag_get_a_caution(settings, cautions):
    given = torreon.load("towers", **settings).cautions()
    assert [caution.key.removeprefix("towers.caution.") for caution in given] == cautions
