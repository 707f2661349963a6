"""GAME, --preset, --variant and --set."""

import pytest

import torreon
from torreon.cli import main
from torreon.cli.game_options import chosen_game


@pytest.fixture
def variant(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "three-towers"\nsides = 10\nheight = 5\n')
    return path


def test_later_options_win(variant):
    game = chosen_game("Three Towers", "D8", variant, ["height=2", "Height = 4"])
    assert game == torreon.load("three-towers", sides=10, height=4)


def test_the_preset_fills_in_what_nothing_else_gives(variant):
    assert chosen_game("three-towers", "zombie", variant, None).settings["zombie"] is True


@pytest.mark.parametrize(
    ("preset", "settings", "players"),
    [(None, [], 4), ("three-players", [], 3), (None, ["players=2"], 2)],
)
def test_seats_give_the_players_only_if_nothing_else_does(preset, settings, players):
    assert chosen_game("towers", preset, None, settings, players=4).players == players


def test_a_variant_of_another_game_is_refused(variant):
    with pytest.raises(torreon.SettingsError, match=r"mine\.toml.*three-towers, not of towers"):
        chosen_game("towers", None, variant, None)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("dice", "like --set players=3"), ("dice=9", "from 1 to 5"), ("dize=2", "mean “dice”")],
)
def test_a_bad_setting_names_its_cause(setting, cause):
    with pytest.raises(torreon.SettingsError, match=cause):
        chosen_game("towers", None, None, [setting])


@pytest.mark.parametrize("command", [["analyse"], ["simulate", "--games=9"]])
def test_a_variant_file_names_its_own_game(tmp_path, capsys, command):
    file = tmp_path / "ours.toml"
    file.write_text('game = "towers"\nsupply = 11')
    assert main([*command, "--variant", str(file), "--json"]) == 0
    assert '"supply": 11' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sim", "simulate"),
        ("kit --on", "--only"),
        ("kit --only w", "worksheet"),
        ("play th", "three-towers"),
        ("play --preset z", "zombie"),
    ],
)
def test_the_shell_is_told_how_a_word_goes_on(monkeypatch, capsys, typed, offered):
    monkeypatch.setenv("_TORREON_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"torreon {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert main([]) == 0
    assert capsys.readouterr().out.split() == [offered]
