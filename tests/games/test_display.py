"""What the games say of a position is true of it."""

from fractions import Fraction

import pytest

from torreon import load
from torreon.engine.display import display_of
from torreon.engine.rulebook import rulebook
from torreon.language import catalogue, numbers

OPEN, SECURED = "1.2.3,1.2,-/1.2.3,1.2.6,1.2.6", "1.2.3,1.2,-/1.2.6,1.2.6,1.2.6"
say = catalogue("en").say


@pytest.mark.parametrize(
    ("position", "way", "sixes"),
    [
        (f"{OPEN} 1 0,0 -", "roll", 3),
        (f"{OPEN} 1 1,0 6", "blast", 2),
        (f"{SECURED} 1 0,0 -", "roll_run", 3),
        (f"{SECURED} 1 2,0 -", "roll_run", 1),
        (f"{SECURED} 1 1,0 6", "again", 2),
        (f"{SECURED} 1 3,0 6", "raze", 0),
    ],
)
def test_the_last_chance_names_what_would_stop_the_rival(position, way, sixes):
    state = load("three-towers").parse(position)
    (notice,) = display_of(state).notices(state)
    assert (notice.key, notice.params["count"]) == (f"three-towers.notice.last_chance.{way}", sixes)


def test_only_the_moves_that_keep_the_game_alive_go_without_a_warning():
    state = load("three-towers").parse(f"{OPEN} 1 1,0 6")
    losing = display_of(state).choices(state)["risks"]
    assert [str(move) for move in state.moves() if str(move) not in losing] == ["blast 2a", "again"]


def test_a_quarry_of_yellow_dice_is_explained_and_its_borrowed_die_is_plain():
    state = load("three-towers", zombie=True).parse("1.2.3,1.2.3,1.2/2r.3r.4r,2r,- 1 0,0 -")
    display = display_of(state)
    assert "Only yellow is left" in say(display.notices(state)[0])
    assert {die["colour"] for die in display.choices(state)["faces"]} == {"plain"}


def test_markers_past_the_supply_are_not_shown_as_kept():
    state = load("towers", supply=10).parse("4,3,3/4,3,3 1 reinforce:1")
    assert display_of(state).throw(state, state.game.read_step("roll 4"))["kept"] == 0


@pytest.mark.parametrize("dead_ends", [False, True])
def test_the_card_for_cap_asks_for_a_finished_tower_when_the_rules_do(dead_ends):
    gist = say(rulebook(load("three-towers", dead_ends=dead_ends)).rules["cap"].gist)
    assert ("finished" in gist, "unsecured" in gist) == (not dead_ends, True)


def test_halves_round_up():
    eighths = [say(numbers.chance_percent(Fraction(count, 8))) for count in (1, 3, 5, 7)]
    assert eighths == ["13%", "38%", "63%", "88%"]
