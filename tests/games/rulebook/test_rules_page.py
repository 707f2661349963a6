from pathlib import Path

import pytest

from tests.games.rulebook.tables import settings_and_presets
from torreon.engine import ROUND_CAP, all_games, load
from torreon.games.towers.display import DISPLAY

PAGE = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", all_games())
def test_the_tables_are_the_declared_ones(name):
    assert f"### Settings of `{name}`\n\n{settings_and_presets(all_games()[name])}" in PAGE


@pytest.mark.parametrize("name", all_games())
def test_the_start_and_every_move_are_written_as_the_engine_writes_them(name):
    assert f"The start is `{load(name).start()}`" in PAGE
    assert all(f"`{verb}" in PAGE for verb in all_games()[name].verbs)


def test_the_odds_of_towers_are_the_engines():
    splits = DISPLAY.choices(load("towers").parse("4,3,3/4,3,3 1 choose"))["splits"]
    for dice in (1, 2, 3):
        gain, attack = splits[f"reinforce {dice}"]["gain"], splits[f"reinforce {3 - dice}"]
        assert f"| {dice} | {gain} | {attack['damage']} | {attack['hit']:.0%} |" in PAGE
    assert f"{ROUND_CAP:,} rounds" in PAGE
