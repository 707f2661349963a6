"""GAME, --preset, --variant and --set."""

import os
import sys

import pytest

import torreon
from torreon.cli import main
from torreon.cli.game_options import GameOptions


@pytest.fixture
def variant(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "three-towers"\nsides = 10\nheight = 5\n')
    return path


def test_later_options_win(variant):
    game = GameOptions("Three Towers", "D8", variant, ["height=2", "Height = 4"]).load()
    assert game == torreon.load("three-towers", sides=10, height=4)


def test_the_preset_fills_in_what_nothing_else_gives(variant):
    assert GameOptions("three-towers", "zombie", variant).load().settings["zombie"] is True


@pytest.mark.parametrize(
    ("preset", "settings", "players"),
    [(None, [], 4), ("three-players", [], 3), (None, ["players=2"], 2)],
)
def test_seats_give_the_players_only_if_nothing_else_does(preset, settings, players):
    assert GameOptions("towers", preset, None, settings).load(players=4).players == players


def test_a_variant_of_another_game_is_refused(variant):
    with pytest.raises(torreon.SettingsError, match=r"mine\.toml.*three-towers, not of towers"):
        GameOptions("towers", variant=variant).load()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("dice", "like --set players=3"), ("dice=9", "from 1 to 5"), ("dize=2", "mean “dice”")],
)
def test_a_bad_setting_names_its_cause(setting, cause):
    with pytest.raises(torreon.SettingsError, match=cause):
        GameOptions("towers", settings=[setting]).load()


@pytest.mark.parametrize("command", [["analyse"], ["simulate", "--games=9"]])
def test_a_variant_file_names_its_own_game(tmp_path, capsys, command):
    file = tmp_path / "ours.toml"
    file.write_text('game = "towers"\nsupply = 11')
    assert main([*command, "--variant", str(file), "--json"]) == 0
    assert '"supply": 11' in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/fd")
@pytest.mark.parametrize("command", [["analyse"], ["compare", "--games=9"]])
def test_a_variant_from_a_pipe_names_its_own_game(capsys, command):
    reader, writer = os.pipe()
    os.write(writer, b'game = "towers"\nsupply = 11')
    os.close(writer)
    status = main([*command, "--variant", f"/dev/fd/{reader}", "--json"])
    os.close(reader)
    assert status == 0
    assert '"supply": 11' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("simulate towers --games 0", "“--games” must"),
        ("simulate towers --pace=0", "“--pace” must"),
        ("solve towers --preset short --threads 0", "“--threads” must"),
        ("suggest towers --minutes 5 --players 9", "--players must"),
        ("suggest towers --minutes 5 --set players=9", "setting players must"),
        ("simulate towers --games 9 --seats games", "“games”"),
    ],
)
def test_an_error_names_a_value_as_the_user_gave_it(capsys, line, named):
    assert main(line.split()) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sim", "simulate"),
        ("kit --on", "--only"),
        ("kit --only w", "worksheet"),
        ("play th", "three-towers"),
        ("play --preset z", "zombie"),
        ("play three-towers --preset s", "standard"),
        ("play towers --seed 1 --preset t", "three-players"),
    ],
)
def test_the_shell_is_told_how_a_word_goes_on(monkeypatch, capsys, typed, offered):
    monkeypatch.setenv("_TORREON_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"torreon {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert main([]) == 0
    assert capsys.readouterr().out.split() == [offered]
