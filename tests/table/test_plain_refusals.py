"""What the page shows of a refusal is its `reason`, which holds no programmer's text."""

import pytest

from tests.table.hosted import Hosted
from torreon.errors import TorreonError
from torreon.language import catalogue
from torreon.records import read_variant
from torreon.table import lobby

PDF = b"%PDF-1.4\n%\x93\x8c\x8b\x9e\n" + b"[<" * 40 + b"\nxmlns=1\n"
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"{\xff" * 40


def reason(refused, *given, language="en"):
    with pytest.raises(TorreonError) as error:
        refused(*given)
    return catalogue(language).say(error.value.reason)


def test_a_setting_goes_by_its_title_and_its_bounds_are_numbers():
    asked = (lobby.variant, "three-towers", {"stone": 5})
    assert reason(*asked) == "Dice in the quarry: choose a whole number from 9 to 999."
    assert reason(*asked, language="es").startswith("Dados en la cantera: elige")


def test_a_refused_roll_is_not_quoted():
    hosted = Hosted(dice="real")
    assert reason(hosted.do, "roll 3r") == "Only zombie mode has yellow and red dice."


@pytest.mark.parametrize("file", [PDF, PICTURE, b"Dear Ana,\nsee you soon.", b"{\\rtf1 hello}"])
def test_a_file_of_another_kind_is_said_to_be_one(file):
    assert reason(lobby.read_file, file).startswith("This file is not a saved game.")


@pytest.mark.parametrize("file", [PDF, PICTURE])
def test_nor_is_it_taken_for_a_variant(file):
    assert reason(read_variant, file).startswith("This file is not a variant.")
