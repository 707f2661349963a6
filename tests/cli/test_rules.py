import pytest

from torreon.cli import main
from torreon.engine import all_games


def run(capsys, *arguments):
    assert main(["rules", *arguments]) == 0
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("name", all_games())
def test_it_lists_every_preset_and_setting(capsys, name):
    shown = run(capsys, name, "--lang", "en")
    assert all(f" {preset} " in shown for preset in all_games()[name].presets)
    assert all(
        f"[{setting.mark}] {setting.name}=" in shown for setting in all_games()[name].declared
    )
    assert "\x1b" not in shown


def test_it_follows_the_variant_and_gives_credit(capsys):
    shown = run(capsys, "three-towers", "--preset", "d8", "--set", "height=4", "--lang", "en")
    assert "Sides of a die: 8, Tower height: 4" in shown
    assert "[T] With 4 dice, a tower is finished." in shown
    assert "Range: 3 … 20. Default: 6." in shown
    assert "Pello Xabier Altadill Izura" in shown


def test_it_draws_before_and_after(capsys):
    shown = run(capsys, "three-towers", "--lang", "en")
    assert "│ 5 │ │ 6 │" in shown.split("Cap [T]")[1].split("Swap [T]")[0]


def test_it_speaks_spanish(capsys):
    shown = run(capsys, "towers", "--lang", "es")
    assert "[I] Con un empate" in shown
    assert "atomicbob1 y sus hijos" in shown


def test_it_says_when_the_settings_rule_a_move_out(capsys):
    assert "does not come up" in run(
        capsys, "three-towers", "--set=towers=1", "--set=swap=both-own", "--lang", "en"
    )
