import unicodedata

import pytest

from tests.kit.reading import Kit, printed
from torreon.cli import main
from torreon.engine import load
from torreon.kit import KitError, Order

NAMES = ("Ștefan Dvořák", "Nguyễn Māia", "Олена Їжак", "Ἑλένη Ζωή", "Ɗanjuma Kaʻiulani", "Әлия")
NOTE = "any name that the font lacks"


@pytest.mark.parametrize("game", ["three-towers", "towers"])
def test_latin_greek_and_cyrillic_names_are_printed(game):
    kit = printed(load(game, players=6, towers=1), names=NAMES)
    texts = [mark.text for mark in kit.marks("text")]
    assert [texts.count(name) for name in NAMES] == [3] * 6
    assert NOTE not in " ".join(texts)


def test_no_letter_of_the_three_scripts_main_blocks_is_left_out():
    blocks = [(0xC0, 0x2AF), (0x386, 0x3CE), (0x400, 0x52F), (0x1E00, 0x1FFC)]
    letters = [chr(code) for first, last in blocks for code in range(first, last + 1)]
    game = load("towers")
    for letter in filter(str.isalpha, letters):
        assert not Order(game, names=[letter]).unprintable, unicodedata.name(letter)


def test_invisible_characters_are_dropped():
    assert Order(load("towers"), names=["A\u200bna"]).name(1) == "Ana"


def test_any_other_name_leaves_a_line_and_a_note(tmp_path, capsys):
    file = tmp_path / "kit.pdf"
    assert main(["kit", "towers", "--out", str(file), "--names", "Ana,美咲"]) == 0
    assert "lack a letter of “美咲”" in capsys.readouterr().err
    texts = [mark.text for mark in Kit(file.read_bytes()).marks("text")]
    assert "Ana" in texts
    assert "San Cernin" not in texts
    assert NOTE in " ".join(texts)


@pytest.mark.parametrize("game", ["three-towers", "towers"])
def test_a_seat_is_printed_as_its_player_s_burgh(game):
    texts = {mark.text for mark in printed(load(game), burghs=(3, 1)).marks("text")}
    assert {"San Nicolás", "Navarrería"} <= texts
    assert "San Cernin" not in texts


@pytest.mark.parametrize("burghs", [[1], [2, 2], [1, 9]])
def test_burghs_that_the_players_cannot_have_are_refused(burghs):
    with pytest.raises(KitError, match="urgh"):
        Order(load("towers"), burghs=burghs)
