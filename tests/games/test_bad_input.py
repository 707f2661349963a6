import pickle
import random

import numpy
import pytest

import torreon
from torreon import IllegalStepError, NotationError, PositionError, SettingsError
from torreon.engine import all_games
from torreon.language import catalogue


@pytest.mark.parametrize(
    ("name", "settings", "says"),
    [
        ("three-tower", {}, "Did you mean “three-towers”"),
        ("chess", {}, "Choose from: three-towers, towers"),
        (None, {}, "no game “None”"),
        ("towers", {"preset": "shrt"}, "Did you mean “short”"),
        ("three-towers", {"side": 8}, "Did you mean “sides”"),
        ("three-towers", {"sides": 21}, "sides must be a whole number from 3 to 20, not “21”"),
        ("three-towers", {"sides": 6.5}, "not “6.5”"),
        ("three-towers", {"sides": None}, "not “None”"),
        ("three-towers", {"sides": 10**5000}, "from 3 to 20"),
        ("three-towers", {"towers": True}, "not “True”"),
        ("three-towers", {"sides": 3, "height": 4}, "height must be a whole number from 2 to 3"),
        ("three-towers", {"stone": 8}, r"from 9 \(towers\*height\) to 999"),
        ("three-towers", {"plots": 2}, r"from 3 \(towers\) to 8"),
        ("three-towers", {"zombie": "maybe"}, "true or false"),
        ("three-towers", {"swap": "both"}, "Setting swap.*Did you mean “both-own”"),
        ("three-towers", {"sides": 8, "Sides": 4}, "given twice"),
        ("towers", {"supply": 9}, r"from 10 \(markers\) to 999"),
    ],
)
def test_bad_settings_name_the_cause(name, settings, says):
    with pytest.raises(SettingsError, match=says):
        torreon.load(name, **settings)


def test_settings_are_read_as_people_write_them():
    typed = {" Sides ": " 8", "DEAD-ENDS": "Yes", "swap": "Both_Own", "towers": numpy.int64(2)}
    clean = torreon.load("three-towers", sides=8, dead_ends=True, swap="both-own", towers=2)
    assert torreon.load(" Three Towers", **typed) == clean
    assert torreon.load("towers", preset="short", supply="none") == torreon.load("towers")


def test_each_preset_is_known_by_its_settings():
    assert " ".join(all_games()["towers"].presets) == "standard short three-players"
    assert " ".join(all_games()["three-towers"].presets) == (
        "standard no-dead-ends quick tall three-players d4 d8 d10 zombie"
    )
    for name, kind in all_games().items():
        for preset in kind.presets:
            assert kind(torreon.load(name, preset=preset).settings).preset() == preset


@pytest.mark.parametrize(
    ("name", "text", "error", "says"),
    [
        ("three-towers", "", NotationError, "4 parts"),
        ("three-towers", None, NotationError, "4 parts"),
        ("three-towers", "1.x,-,-/-,-,- 1 0,0 -", NotationError, "“x” is not a die"),
        ("three-towers", "-,-,-/-,-,- one 0,0 -", NotationError, "“one” is not a number"),
        ("three-towers", "-,-/-,-,- 1 0,0 -", PositionError, "seat 1: 2"),
        ("three-towers", "-,-,- 1 0 -", PositionError, "Seats shown: 1"),
        ("three-towers", "-,-,-/-,-,- 3 0,0 -", PositionError, "no seat 3"),
        ("three-towers", "-,-,-/-,3.2,- 1 0,0 -", PositionError, "Plot 2b: Towers must rise"),
        ("three-towers", "1.2.3.4,-,-/-,-,- 1 0,0 -", PositionError, "at most 3 dice"),
        ("three-towers", "1y,-,-/-,-,- 1 0,0 -", PositionError, "Only zombie mode"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 7", PositionError, "no face 7"),
        ("three-towers", "-,-,-/-,-,- 1 3,0 -", PositionError, "run of 3"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 6", PositionError, "run of 0"),
        ("three-towers", "-,-,-/-,-,- 1 1,0 2", PositionError, "run of 1"),
        ("three-towers", "1.2.3,1.2.3,1.2.3/-,-,- 1 0,0 2", PositionError, "already won"),
        ("three-towers", "1.2.3,1.2.3,1.2.3/1.2.3,1.2.3,1.2.3 1 0,0 -", PositionError, "only 17"),
        ("towers", "1,1,1/1,1,1 1 chose", NotationError, "Did you mean “choose”"),
        ("towers", "1,1,1/1,1,1 1 place:2", NotationError, "not a whole phase"),
        ("towers", "-1,1,1/1,1,1 1 choose", NotationError, "not a number"),
        ("towers", "0,0,0/1,1,1 1 choose", PositionError, "no markers"),
        ("towers", "1,1,1/0,0,0 1 choose", PositionError, "“over” exactly when"),
        ("towers", "1,1,1/1,1,1 1 over", PositionError, "“over” exactly when"),
        ("towers", "1,1,1/1,1,1 1 setup:8", PositionError, "does not fit the setup"),
        ("towers", "1,1,1/1,1,1 1 aim:0", PositionError, "1 to 3"),
        ("towers", "1,1,1/1,1,1 1 place:3:2", PositionError, "at most two"),
        ("towers", "1,1,1/1,0,1 1 attack:2:2b", PositionError, "ruin"),
    ],
)
def test_bad_positions_name_the_cause(name, text, error, says):
    with pytest.raises(error, match=says) as raised:
        torreon.load(name).parse(text)
    assert "{" not in catalogue("es").say(raised.value.message)


def test_a_position_is_read_with_stray_spaces_and_capitals():
    game = torreon.load("three-towers", zombie=True)
    assert str(game.parse("  0Y . 3, -, - / -,-,-\t2  0, 0  -\n")) == "0y.3,-,-/-,-,- 2 0,0 -"


@pytest.mark.parametrize(
    ("name", "position", "step", "error", "says"),
    [
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", "roll 7", IllegalStepError, "no face 7"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", "roll 0", IllegalStepError, "no face 0"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", "roll 1 2", IllegalStepError, "one die"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", "roll", NotationError, "lists its dice"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", "pass", IllegalStepError, "Roll first"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", "roll 2", IllegalStepError, "not a roll"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", "biuld 1a", NotationError, "mean “build”"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", "build", NotationError, "like “build 1a”"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", "build 1z", IllegalStepError, "no plot 1z"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", "build 2a", IllegalStepError, "1 0,0 2: You"),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", 7, NotationError, "not a move or a roll"),
        ("towers", "1,1,1/1,1,1 1 choose", "reinforce 4", IllegalStepError, "0 to 3"),
        ("towers", "1,1,1/1,1,1 1 reinforce:2", "roll 4", IllegalStepError, "is 2 dice"),
        ("towers", "1,1,1/1,1,1 1 attack:1:2a", "roll 4", IllegalStepError, "1 against 2"),
        ("towers", "1,1,1/1,1,1 1 attack:1:2a", "roll 4 v 2 9", IllegalStepError, "no face 9"),
    ],
)
def test_bad_steps_name_the_cause(name, position, step, error, says):
    with pytest.raises(error, match=says):
        torreon.load(name).parse(position).after(step)


def test_a_colour_that_has_run_out_cannot_be_rolled():
    state = torreon.load("three-towers", zombie=True).parse("2r.3r,2r.3r,-/-,-,- 1 0,0 -")
    with pytest.raises(IllegalStepError, match="no red die left"):
        state.after("roll 4r")


def test_dice_cannot_be_thrown_when_a_move_is_due():
    with pytest.raises(IllegalStepError, match="not a roll"):
        torreon.load("towers").start().roll(random.Random(1))


def test_errors_are_value_errors_that_cross_processes():
    with pytest.raises(ValueError, match=r"\\x1b") as raised:
        torreon.load("\x1b[2J")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
