"""Nothing printed or prompted contradicts a rule in force."""

from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

import torreon
from tests.house import rules
from tests.house.rules import at
from torreon.engine.display import display_of
from torreon.engine.rulebook import rulebook
from torreon.games.three_towers.kit.tiles import _most_in_a_tower
from torreon.kit import Order, make_kit
from torreon.language import catalogue


@cache
def printed(name, house=None):
    pages = PdfReader(BytesIO(make_kit(Order(torreon.load(name, house=house))))).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize(
    ("name", "house", "wrong", "right"),
    [
        ("three-towers", "equal", "must be higher", "No die may be lower"),
        ("three-towers", "two-dice", "Roll one die", "With house rules: Two dice"),
        ("three-towers", rules.DESCENDING, "must be higher", "See the house rules: Descending"),
        ("towers", "rebuild", "for good", "Three markers rebuild it"),
        ("towers", rules.Walls, "78%", "Unless a house rule (Walls) says otherwise"),
    ],
)
def test_the_kit_states_the_rule_in_force(name, house, wrong, right):
    assert wrong in printed(name)
    text = printed(name, house)
    assert wrong not in text
    assert right in text


def test_a_picture_that_a_rule_may_contradict_is_left_out():
    book = rulebook(torreon.load("towers", house=rules.Walls))
    assert [name for name, rule in book.rules.items() if not rule.example] == ["attack"]
    assert "so there is no picture" in printed("towers", rules.Walls)


def test_equal_dice_get_tiles_for_whole_towers_of_one_value():
    game = torreon.load("three-towers", house="equal")
    assert [_most_in_a_tower(game, value) for value in (1, 5, 6)] == [3, 3, 1]


def test_the_last_chance_names_stealing():
    state = at("three-towers", "steal", "1.2,-,-/1.2.6,1.2.6,1.2.4 1 1,0 6")
    assert "stealing" in catalogue().say(*display_of(state).notices(state))
