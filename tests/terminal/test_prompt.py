"""What can be typed, and what comes of it."""

import pytest

from tests.support.command_line import torreon
from torreon.engine import all_games
from torreon.records import Result, verify
from torreon.terminal.commands import COMMANDS

TWO = ("--names", "Ana,Iker")
THREE_IN_HAND = "1,4,-/2,-,- 1 0,0 3"
SIX_IN_HAND = "1.2,1.3,2.4/1.2,2.3,1.4 1 3,0 6"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", all_games())
def test_a_whole_game_by_numbers(play, game, language):
    run = play(game, "--lang", language, typed=["1"] * 400)
    assert play.record.result.reason == "won"
    assert verify(play.record) > 0
    assert "torreon replay" in run.out
    assert "\x1b" not in run.out


@pytest.mark.parametrize(
    "line", ["2", "02", "２", "build 1c", "  BUILD   1C ", "c", "1C", "\ufeffc"]
)
def test_a_move_by_number_text_or_plot(play, line):
    play("three-towers", start=THREE_IN_HAND, typed=[line])
    assert play.steps[0] == "build 1c"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("b", "Towers must rise: 3 cannot sit on 4."),
        ("blast 2a", "That move needs a roll of 6."),
        ("biuld 1a", "Did you mean “build”?"),
        ("udno", "Did you mean “undo”?"),
        ("build", "written like “build 1a”"),
        ("9", "choose from 1 to 3"),
        ("9" * 5000, "choose from 1 to 3"),
        ("roll", "It is time for a move"),
        ("rematch", "is not a move or a command"),
        (";", "is not a move or a command"),
        ("quit now", "Cannot read the command"),
        ("\x1b[2J", "“\\x1b[2j” is not a move"),
        ("save a\0b", "cannot be a file’s name"),
        ("undo", "nothing that you can undo"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_line_is_explained_and_changes_nothing(play, line, cause):
    run = play("three-towers", start=THREE_IN_HAND, typed=["", line])
    assert cause in run.prose
    assert run.out.count("Navarrería> ") == 3
    assert play.steps == []


def test_a_long_menu_still_numbers_every_move(play):
    run = play("three-towers", start=SIX_IN_HAND)
    for number, move in enumerate(play.record.start.moves(), 1):
        assert f" {number} {move} " in run.prose
    assert "You may raze a whole tower" in run.prose


def test_a_forced_pass_is_explained_without_a_prompt(play):
    run = play("three-towers", *TWO, start="4,4,4/-,-,- 1 0,0 2")
    assert "The 2 fits nowhere" in run.out
    assert "Ana> " not in run.out
    assert play.steps[0] == "pass"


def test_forced_markers_are_placed_together(play):
    run = play("towers", start="0,4,0/1,1,1 1 place:3:1")
    assert "places 3 markers in tower B" in run.prose
    assert play.steps == ["add 1b"] * 3


@pytest.mark.parametrize(
    ("line", "army"),
    [
        ("1", "4,3,3"),
        ("2", "8,1,1"),
        ("3", "5,4,1"),
        ("A=1, c = 6", "2,1,7"),
        ("aabbbcc", "3,4,3"),
        ("add 1c 1c=6", "1,1,8"),
        ("; ".join(["add 1b"] * 7), "1,8,1"),
    ],
)
def test_the_setup_in_one_line(play, line, army):
    play("towers", *TWO, typed=[line])
    assert str(play.record.end()) == f"{army}/1,1,1 2 setup:7"


@pytest.mark.parametrize(
    ("line", "cause"), [("a=8", "7 markers to place, not 8"), ("a d", "There is no tower 1d")]
)
def test_markers_stand_or_fall_together(play, line, cause):
    assert cause in play("towers", typed=[line]).prose
    assert play.steps == []


def test_a_splits_number_is_its_reinforcing_dice(play):
    run = play("towers", start="8,1,1/4,3,3 1 choose", typed=["0", "c"])
    assert "damage 3.9, hits 78%" in run.out
    assert play.steps[:2] == ["reinforce 0", "attack 2c"]


def test_undo_goes_back_past_the_bot_and_the_same_dice_come_again(play):
    play("three-towers", typed=["1", "1", "1"])
    straight = play.steps
    play("three-towers", typed=["1", "pass", "pass", "undo", "DESHACER", "1", "1"])
    assert play.steps == straight


def test_undo_takes_back_a_whole_placing(play):
    play("towers", typed=["a", "b=2", "undo"])
    assert play.steps == []


@pytest.mark.parametrize(
    ("game", "start", "line", "result"),
    [
        ("three-towers", THREE_IN_HAND, "resign", Result((2,), "resigned")),
        ("three-towers", THREE_IN_HAND, "tablas", Result((), "agreed")),
        ("towers", "9,1,1/4,3,3 1 choose", "draw", Result((1,), "counted")),
    ],
)
def test_ending_early(play, game, start, line, result):
    play(game, start=start, typed=[line])
    assert play.record.result == result


def test_a_bot_takes_over_when_one_of_three_resigns(play):
    run = play("towers", "--seats", "human,human,human", typed=["resign"])
    assert "a bot takes over" in run.out
    assert [player.bot for player in play.record.players] == ["medium", None, None]


@pytest.mark.parametrize("game", all_games())
def test_help_lists_every_command(play, game):
    run = play(game, typed=["help", "board"])
    assert all(f"\n  {name} " in run.out for name in COMMANDS)
    assert f"Position: {play.record.end()}" in run.out


@pytest.mark.parametrize(
    ("preset", "line", "roll"),
    [
        ("standard", "3", "roll 3"),
        ("standard", "Roll 3", "roll 3"),
        ("d10", "0", "roll 10"),
        ("zombie", "5 red", "roll 6r"),
        ("zombie", "amarillo 1", "roll 0y"),
        ("zombie", "2g", "roll 2"),
        ("zombie", "roll 4r", "roll 4r"),
    ],
)
def test_a_real_die(play, preset, line, roll):
    play("three-towers", "--real-dice", "--preset", preset, typed=[line])
    assert play.steps == [roll]


@pytest.mark.parametrize(
    ("preset", "line", "cause"),
    [("standard", "7", "no face 7"), ("zombie", "3", "colour too"), ("d8", "roll", "real dice")],
)
def test_a_real_die_that_cannot_be(play, preset, line, cause):
    assert cause in play("three-towers", "--real-dice", "--preset", preset, typed=[line]).prose
    assert play.steps == []


@pytest.mark.parametrize("throws", ["3 5 v 2 2", "3 5 2 2", "35V22"])
def test_the_authors_example_with_real_dice(play, throws):
    typed = ["1", "4", "a b", "2b", throws]
    run = play("towers", *TWO, "--real-dice", start="4,3,3/4,3,3 1 choose", typed=typed)
    assert str(play.record.end()) == "5,4,3/4,0,3 2 choose"
    assert "Attack 8 Defence 4" in run.prose


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Name a game"),
        ("towers --seats human,open", "A seat cannot be “open”"),
        ("towers --seats human,medum", "Did you mean “medium”"),
        ("towers --preset three-players --seats human,easy", "listed: 2"),
        ("towers --names a,b,c --seats human,easy", "listed: 3"),
        ("towers --pace quick", "There is no pace"),
        ("towers --start nonsense", "Cannot read the position"),
    ],
)
def test_bad_options_are_refused_before_play(home, line, cause):
    run = torreon("play", *line.split())
    assert (run.status, run.out, home.exists()) == (2, "", False)
    assert cause in run.err
