"""What is in each game's kit: sizes, counts and figures."""

from collections import Counter

import pytest

from tests.kit.extremes import HARDEST, LARGEST_THREE_TOWERS, LARGEST_TOWERS
from tests.kit.reading import printed
from torreon.engine import load

CARD = (92, 109)


def sizes(kit, kind):
    return Counter(mark.size for mark in kit.marks(kind))


def test_the_standard_three_towers():
    kit = printed(load("three-towers"), language="en")
    mats = kit.pieces(190, 121)
    assert [mat.split()[0] for mat in mats] == ["Navarrería", "San"]
    assert all("Your run of sixes 0 1 2 3" in mat for mat in mats)
    assert all(mat.count("1–4 5 2–5 3–6") == 3 for mat in mats)  # A 5 gets a padlock.
    assert sizes(kit, "solid")[18, 18] == 2 * 3 * 3
    assert kit.pieces(122, 121) == ["The quarry 17 Heap the dice here"]
    assert "17 dice with 6 sides" in kit.text()
    # Six tiles of each face, and a token each.
    assert len(kit.pieces(16, 16)) == 36 + 2
    assert len(kit.pieces(*CARD)) == 2
    assert len(kit.pages) == 8


def test_the_largest_three_towers_has_every_plot_tile_and_chit():
    kit = printed(LARGEST_THREE_TOWERS, **HARDEST)
    assert sizes(kit, "solid")[18, 18] == 6 * 8 * 6
    tiles = Counter(kit.pieces(16, 16))
    assert [tiles[str(value)] for value in range(22)] == [48] * 22
    assert [tiles[chit] for chit in ("−1 amarillo", "±0 verde", "+1 rojo")] == [66, 99, 50]
    assert len(kit.pieces(*CARD)) == 6


def test_a_zombie_kit_lists_the_bag():
    text = printed(load("three-towers", "zombie"), language="en").text()
    assert all(dice in text for dice in ("5 yellow d6", "8 green d6", "4 red d6"))


def test_the_standard_towers():
    kit = printed(load("towers"), language="en")
    assert kit.pieces(90, 90) == [
        f"{burgh} {letter}" for burgh in ("Navarrería", "San Cernin") for letter in "ABC"
    ]
    assert Counter(kit.pieces(19, 19)) == {"1": 2 * 18, "5": 2 * 9}
    assert len(kit.pieces(*CARD)) == 2
    assert "With one die and pebbles" in kit.text()
    assert len(kit.pages) == 9


@pytest.mark.parametrize(
    ("settings", "ones", "fives"),
    [
        ({"towers": 1, "markers": 1, "supply": 1}, 1, 0),
        ({"supply": 10}, 10, 2),
    ],
)
def test_markers_reach_the_supply_however_it_is_spread(settings, ones, fives):
    chips = Counter(printed(load("towers", **settings)).pieces(19, 19))
    assert (chips["1"], chips["5"]) == (2 * ones, 2 * fives)


def test_the_largest_towers_has_every_piece():
    kit = printed(LARGEST_TOWERS, **HARDEST)
    assert Counter(kit.pieces(19, 19)) == {"1": 8 * 42, "5": 8 * 199}
    assert len(set(kit.pieces(90, 90))) == 8 * 8
    assert len(kit.pieces(*CARD)) == 8


def test_the_odds_of_an_attack():
    text = printed(load("towers"), language="en").text()
    assert "9% 5% 2% 0% 0% 0% 1.5 0.2" in text
    assert "44% 34% 24% 10% 1% <1% 3.0 1.4" in text
    assert "78% 69% 60% 40% 15% 6% 4.5 3.9" in text


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        (load("three-towers"), ["It starts a tower: 2/3 (67%), 20.0 in 30", "Too low: 1/2 (50%)"]),
        (load("three-towers", "d8"), ["It is an eight: 1/8 (13%), 4.0 in 32"]),
        # Eight green dice have one six each and four red have two, of 17 times 6 faces.
        (load("three-towers", "zombie"), ["It is a six: 8/51 (16%)"]),
        (load("towers"), ["3 markers: 1/2 (50%), 10.0 in 20", "No damage: 287/1296 (22%)"]),
    ],
    ids=repr,
)
def test_the_classroom_answers(game, answers):
    sheet = printed(game, language="en").text(-1)
    assert all(answer in sheet for answer in answers)


def test_spanish_figures_have_a_decimal_comma():
    kit = printed(load("towers"), language="es", paper="letter", colour=False)
    assert "Sin daño: 287/1296 (22 %), 4,4 de 20" in kit.text(-1)


def test_the_answers_have_a_page_of_their_own():
    kit = printed(load("towers"), language="en", only=("worksheet", "answers"))
    assert ["287/1296" in kit.text(page) for page in range(len(kit.pages))] == [False, True]


def test_the_class_pools_its_rolls_under_a_line_at_the_exact_chance():
    kit = printed(load("three-towers"), language="en", only=("class",))
    assert "Count this outcome: It starts a tower" in kit.text(0)
    # The first graph has a line at each tenth, and then the one at the exact chance.
    levels = [mark.box[1] for mark in kit.marks("solid") if mark.size == (142, 0)]
    assert (levels[11] - levels[0]) / (levels[10] - levels[0]) == pytest.approx(2 / 3, abs=0.001)
