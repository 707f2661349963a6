"""One test for each rule of The Three Towers."""

from fractions import Fraction

import pytest

import torreon
from torreon.games.three_towers.rules import ThreeTowers


def at(position, **settings):
    return torreon.load("three-towers", **settings).parse(position)


def moves(position, verb="", **settings):
    return [str(move) for move in at(position, **settings).moves() if str(move).startswith(verb)]


def after(position, *steps, **settings):
    state = at(position, **settings)
    for step in steps:
        state = state.after(step)
    return str(state)


def test_seat_one_starts_by_rolling():
    start = torreon.load("three-towers").start()
    assert str(start) == "-,-,-/-,-,- 1 0,0 -"
    assert (start.seat, start.rolling, start.winner, start.moves()) == (1, True, None, ())


def test_the_stone_is_one_short_of_enough():
    assert torreon.load("three-towers").settings["stone"] == 17
    assert torreon.load("three-towers", players=3, height=4).settings["stone"] == 35


def test_pass_is_always_legal_and_a_step_even_when_forced():
    assert moves("2,2,2/-,-,- 1 0,0 1") == ["pass"]
    assert after("-,-,-/-,-,- 1 0,0 1", "pass") == "-,-,-/-,-,- 2 0,0 -"


def test_values_rise_strictly():
    assert moves("2,3,4/-,-,- 1 0,0 3", "build") == ["build 1a"]


def test_a_finished_tower_takes_no_more():
    assert moves("1.2.3,-,-/-,-,- 1 0,0 5", "build") == ["build 1b", "build 1c"]


def test_the_room_rule_limits_each_level():
    assert len(moves("-,1,1.2/-,-,- 1 0,0 4", "build", dead_ends=False)) == 3
    assert moves("-,1,1.2/-,-,- 1 0,0 5", "build", dead_ends=False) == ["build 1b", "build 1c"]


def test_the_room_rule_says_that_it_is_ours():
    with pytest.raises(torreon.IllegalStepError, match="room rule is ours"):
        after("-,-,-/-,-,- 1 0,0 5", "build 1a", dead_ends=False)


def test_the_room_rule_holds_after_a_swap_or_a_cap():
    assert moves("2,1.5,-/-,-,- 1 1,0 6", "swap", dead_ends=False) == []
    assert moves("1.2.3,1.2,-/-,-,- 1 1,0 6", "cap", dead_ends=False) == ["cap 1a"]


@pytest.mark.parametrize("preset", sorted(set(ThreeTowers.presets) - {"no-dead-ends"}))
def test_every_other_preset_has_the_authors_dead_ends(preset):
    assert torreon.load("three-towers", preset).settings["dead_ends"] is True


def test_dead_ends_allow_what_the_text_allows():
    assert after("-,-,-/-,-,- 1 0,0 5", "build 1a") == "5,-,-/-,-,- 2 0,0 -"
    assert after("1.2,-,-/-,-,- 1 1,0 6", "cap 1a") == "1.6,-,-/-,-,- 2 1,0 -"
    assert moves("2,1.5,-/-,-,- 1 1,0 6", "swap") == ["swap 1a 1b"]


@pytest.mark.parametrize("dead_ends", [False, True])
def test_a_six_is_built_only_as_the_last_die(dead_ends):
    assert moves("-,1,1.2/-,-,- 1 1,0 6", "build", dead_ends=dead_ends) == ["build 1c"]


def test_again_keeps_the_turn_and_the_run():
    assert after("-,-,-/-,-,- 1 1,0 6", "again") == "-,-,-/-,-,- 1 1,0 -"


def test_only_an_own_tower_is_capped():
    position = "1.2.3,1.2,-/1.2.4,-,- 1 1,0 6"
    assert moves(position, "cap") == ["cap 1a", "cap 1b"]
    assert after(position, "cap 1a") == "1.2.6,1.2,-/1.2.4,-,- 2 1,0 -"


def test_a_swap_exchanges_tops_and_is_read_in_either_order():
    position = "1.4,-,-/-,2.3,- 2 0,1 6"
    assert moves(position, "swap") == ["swap 1a 2b"]
    assert after(position, "swap 2b 1a") == "1.3,-,-/-,2.4,- 1 0,1 -"


def test_a_swap_must_keep_both_orders():
    assert moves("3.4,-,-/2,-,- 1 1,0 6", "swap") == []


def test_equal_values_are_no_move():
    assert moves("3,3,-/3,-,- 1 1,0 6", "swap") == []
    assert moves("6,-,-/-,-,- 1 1,0 6", "cap") == []


@pytest.mark.parametrize(("swap", "count"), [("both-own", 1), ("one-own", 5), ("any", 6)])
def test_the_swap_setting_says_whose_towers(swap, count):
    assert len(moves("1,2,-/3,4,- 1 1,0 6", "swap", swap=swap)) == count


def test_a_blast_takes_the_top_of_a_rivals_tower_finished_or_not():
    position = "1,-,-/1.2.3,2,- 1 1,0 6"
    assert moves(position, "blast") == ["blast 2a", "blast 2b"]
    assert after(position, "blast 2a") == "1,-,-/1.2,2,- 2 1,0 -"


def test_only_a_raze_touches_a_secured_tower():
    assert moves("3,-,-/1.2.6,-,- 1 2,0 6") == ["cap 1a", "again", "pass"]
    assert after("3,-,-/1.2.6,-,- 1 3,0 6", "raze 2a") == "3,-,-/-,-,- 2 0,0 -"


def test_the_run_lasts_across_turns_and_any_other_roll_ends_it():
    start = "-,-,-/-,-,- 1 0,0 -"
    assert after(start, "roll 6", "pass", "roll 5", "pass", "roll 6") == "-,-,-/-,-,- 1 2,0 6"
    assert after(start, "roll 6", "again", "roll 2") == "-,-,-/-,-,- 1 0,0 2"


@pytest.mark.parametrize("move", ["again", "pass", "blast 2a", "raze 2a"])
def test_any_move_with_the_third_six_zeroes_the_run(move):
    assert at("-,-,-/1,-,- 1 3,0 6").after(move).runs == (0, 0)


def test_a_borrowed_die_cannot_stay_but_keeps_its_other_powers():
    towers = "1.2.3,1.2.3,1.2/1.2.4,1.2.4,1.2.4"
    verbs = {move.split()[0] for move in moves(f"{towers} 1 1,0 6")}
    assert verbs == {"swap", "blast", "again", "pass"}
    assert after(f"{towers} 1 1,0 -", "roll 6") == f"{towers} 1 2,0 6"
    assert moves("1.2.3,1.2,-/1.2,1.2,- 1 0,0 4", stone=9) == ["pass"]


def test_a_complete_player_waits_for_the_last_chance():
    state = at("1.2.3,1.2.3,1.2/-,-,- 1 0,0 5").after("build 1c")
    assert state.winner is None
    assert [str(move) for move in state.after("roll 1").moves()] == ["pass"]
    assert state.after("roll 1").after("pass").winner == 1


def test_the_last_chance_can_stop_the_win():
    state = at("1.2.3,1.2.3,1.2.5/-,-,- 2 0,1 6").after("blast 1c")
    assert (state.winner, state.rolling) == (None, True)


def test_of_several_complete_seats_the_first_whose_turn_comes_wins():
    state = at("1.2.3/1.2/1.2 2 0,1,0 6", players=3, towers=1).after("build 2a")
    assert state.after("roll 1").after("pass").winner == 1


def test_a_finished_game_has_neither_moves_nor_rolls():
    state = at("1.2.3,1.2.3,1.2.5/-,-,- 1 0,0 -")
    assert (state.winner, state.rolling, state.moves(), state.chances()) == (1, False, (), {})
    with pytest.raises(torreon.IllegalStepError, match="game is over"):
        state.after("roll 3")


def test_spare_plots_need_not_be_finished():
    assert at("1.2.3,-,1.2.4/-,-,- 1 0,0 -", towers=2, plots=3).winner == 1


def test_the_highest_face_of_any_die_is_its_six():
    assert "again" not in moves("-,-,-/-,-,- 1 0,0 6", sides=8)
    assert "again" in moves("-,-,-/-,-,- 1 1,0 8", sides=8)


def test_zombie_dice_are_drawn_evenly_from_the_bag():
    chances = at("-,-,-/-,-,- 1 0,0 -", zombie=True).chances()
    by_die = {str(state.hand): chance for state, chance in chances.items()}
    assert [by_die[die] * 6 * 17 for die in ("0y", "1", "7r")] == [5, 8, 4]


def test_a_zombie_die_counts_its_value_and_not_its_face():
    start = at("-,-,-/-,-,- 1 0,0 -", zombie=True)
    red_five, yellow_six = start.after("roll 6r"), start.after("roll 5y")
    assert (red_five.hand.face, red_five.runs) == (5, (1, 0))
    assert (yellow_six.hand.face, yellow_six.runs) == (6, (0, 0))


def test_a_quarry_of_yellow_dice_counts_as_empty():
    state = at("1.2.3,1.2.3,1.2/2r.3r,2r.3r,- 1 0,0 -", zombie=True)
    assert state.quarry == {"y": 5, "": 0, "r": 0}
    assert {str(after.hand): chance for after, chance in state.chances().items()} == {
        str(face): Fraction(1, 6) for face in range(1, 7)
    }


@pytest.mark.parametrize("settings", [{"stone": 9}, {"stone": 13}, {"plots": 4}, {"plots": 8}])
def test_scarce_stone_gets_a_caution(settings):
    cautions = torreon.load("three-towers", **settings).cautions()
    assert [caution.key for caution in cautions] == ["three-towers.caution.scarce_stone"]


def test_the_standard_game_gets_no_caution():
    assert torreon.load("three-towers").cautions() == []
