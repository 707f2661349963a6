from fractions import Fraction

import pytest

import torreon
from torreon.engine.rulebook import variant_name
from torreon.lab.grid import Cell
from torreon.lab.reporting.phrases import Phrases
from torreon.language import catalogue
from torreon.language.numbers import chance_percent, number, percent
from torreon.table import lobby


@pytest.mark.parametrize(
    ("message", "english", "spanish"),
    [
        (number(96_589_584), "96,589,584", "96.589.584"),
        (number(1234.56, 1), "1,234.6", "1.234,6"),
        (number(Fraction(7, 20), 1), "0.4", "0,4"),
        (percent(0.5, 1), "50.0%", "50,0\xa0%"),
        (chance_percent(Fraction(1, 300)), "<1%", "<1\xa0%"),
        (chance_percent(0.9999, 1), ">99.9%", ">99,9\xa0%"),
        (chance_percent(1, 1), "100%", "100\xa0%"),
    ],
)
def test_each_language_writes_a_number_in_its_way(message, english, spanish):
    assert [catalogue(code).say(message) for code in ("en", "es")] == [english, spanish]


def test_the_lab_and_the_page_give_a_variant_the_name_that_the_rules_give_it():
    game = torreon.load("three-towers", zombie=True, players=3, swap="any")
    name = variant_name(game)
    assert Phrases("es").title(Cell.of(game)) == catalogue("es").say(name)
    assert lobby.describe(game)["name"] == name.to_json()
