import pytest

import torreon
from tests.records.samples import SPELLINGS, text
from torreon.engine import all_games
from torreon.records import read_variant, variant_text

KEPT = {
    "three-towers": {"sides": 8, "height": 4, "zombie": True, "swap": "both-own"},
    "towers": {"players": 3, "markers": 12, "supply": 15},
}


@pytest.mark.parametrize("name", all_games())
def test_each_games_fixture_is_read(name):
    assert read_variant(text(f"{name}.toml")).game() == torreon.load(name, **KEPT[name])


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("name", all_games())
def test_any_spelling_reads_as_the_clean_file(name, spelling):
    data = SPELLINGS[spelling](text(f"{name}.toml"))
    assert read_variant(data).game() == torreon.load(name, **KEPT[name])


@pytest.mark.parametrize("name", all_games())
def test_every_preset_round_trips(name):
    for preset in all_games()[name].presets:
        game = torreon.load(name, preset)
        assert read_variant(variant_text(game)).game() == game


def test_a_word_processors_quotes_and_encoding_do_no_harm():
    assert read_variant("game = “towers”".encode()).game() == torreon.load("towers")
    assert read_variant('# Año\ngame = "towers"'.encode("cp1252")).game() == torreon.load("towers")


BROKEN = {
    "“game” is missing": "dice = 2",
    "Did you mean “dice”": 'game = "towers"\ndize = 2',
    "dice must be a whole number from 1 to 5": 'game = "towers"\ndice = 6',
    "line 2: “dice: 2”": 'game = "towers"\ndice: 2',
    "line 4: “dice: 2”": '\n```toml\ngame = "towers"\ndice: 2\n```',
    "line 3": 'game = "towers"\ndice = 1\nDICE = 2',
    "more than 20 deep": "game = " + "[" * 5000,
    "limit of 64 kB": "#" * 64_001,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_fault_is_named(cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        read_variant(BROKEN[cause]).game()
