"""What holds for every page, whatever the variant."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.games.rulebook.variants import CORNERS
from tests.kit.extremes import HARDEST, LARGEST_THREE_TOWERS, LARGEST_TOWERS
from tests.kit.reading import MM, printed
from torreon.drawing.fonts import can_print
from torreon.engine import load
from torreon.engine.rulebook import rulebook
from torreon.kit import Order, make_kit
from torreon.language import LANGUAGES, catalogue

STANDARD = [load("three-towers"), load("towers")]
EVERY_SETTING_CHANGED = {
    "players": 3,
    "sides": 11,
    "height": 4,
    "towers": 2,
    "plots": 4,
    "stone": 20,
    "zombie": True,
    "swap": "any",
    "dead_ends": True,
}
KITS = [
    *((game, {"language": "en"}) for game in STANDARD),
    *((game, {"language": "es", "paper": "letter", "colour": False}) for game in STANDARD),
    (LARGEST_THREE_TOWERS, HARDEST),
    (load("three-towers", **EVERY_SETTING_CHANGED), {"language": "es"}),
    (load("three-towers", sides=3, height=2, towers=1, stone=2), {"language": "es"}),
    (LARGEST_TOWERS, HARDEST),
    (load("towers", towers=1, markers=1, dice=1, defence=5, supply=1), {"language": "en"}),
]
each_kit = pytest.mark.parametrize(("game", "options"), KITS)


@each_kit
def test_pages_are_the_papers_size_and_keep_a_margin(game, options):
    kit = printed(game, **options)
    size = {"a4": (595, 842), "letter": (612, 792)}[options.get("paper", "a4")]
    for page, marks in zip(kit.reader.pages, kit.pages, strict=True):
        assert (page.mediabox.width, page.mediabox.height) == size
        for mark in marks:
            left, bottom, right, top = mark.box
            assert min(left, bottom, size[0] * MM - right, size[1] * MM - top) > 9.9, mark


@each_kit
def test_no_text_or_piece_lies_on_another(game, options):
    for marks in printed(game, **options).pages:
        for kind in ("text", "cut"):
            alike = [mark for mark in marks if mark.kind == kind and _upright(mark)]
            alike.sort(key=lambda mark: mark.box[1])
            for index, one in enumerate(alike):
                for other in alike[index + 1 :]:
                    if other.box[1] >= one.box[3]:
                        break
                    assert not one.overlaps(other), (one, other)


@each_kit
def test_words_are_whole_and_large_enough_to_read(game, options):
    for mark in printed(game, **options).marks("text"):
        assert not re.search(r"[{}\0]", mark.text)
        if re.search(r"[^\W\d]{3}", mark.text):
            points = mark.size[1] / 0.73 / MM
            assert points > 5.4, mark


@each_kit
def test_the_first_page_holds_every_rule_and_the_credit(game, options):
    words, book = catalogue(options["language"]), rulebook(game)
    sheet = printed(game, **options).text(0)
    assert words.say(book.credit) in sheet
    for rule in book.rules.values():
        for clause in rule.clauses:
            assert f"{clause.mark} {words.say(clause.text)}" in sheet


@each_kit
def test_every_page_has_a_true_ruler(game, options):
    for marks in printed(game, **options).pages:
        assert [mark.size for mark in marks].count((50, 0)) == 1
        assert any(mark.text.startswith("50 mm") for mark in marks)


@pytest.mark.parametrize("game", STANDARD, ids=repr)
def test_pieces_have_the_same_size_on_both_papers(game):
    a4 = printed(game, language="en")
    letter = printed(game, language="es", paper="letter", colour=False)
    assert [cut.size for cut in a4.marks("cut")] == [cut.size for cut in letter.marks("cut")]


@pytest.mark.parametrize("game", STANDARD, ids=repr)
def test_black_and_white_has_no_other_colour(game):
    plain = printed(game, language="es", paper="letter", colour=False)
    assert plain.colours == {(0, 0, 0), (1, 1, 1)}
    assert len(printed(game, language="en").colours) > 10


@pytest.mark.parametrize("game", STANDARD, ids=repr)
def test_no_sentence_stays_in_english(game):
    english = printed(game, language="en")
    spanish = printed(game, language="es", paper="letter", colour=False)
    shared = {mark.text for mark in english.marks("text")} & {
        mark.text for mark in spanish.marks("text")
    }
    assert {text for text in shared if re.search("[a-z]", text)} == {"Navarrería", "San Cernin"}


def test_seats_differ_without_colour():
    kit = printed(load("towers", players=8, towers=1, markers=1, supply=1), colour=False)
    emblems = []
    for marks in kit.pages:
        for chip in (mark for mark in marks if mark.kind == "cut" and mark.size == (19, 19)):
            on_it = [mark for mark in marks if mark.kind == "solid" and mark.overlaps(chip)]
            emblems.append([(len(mark.points), mark.size) for mark in on_it])
    assert len(emblems) == 8
    assert all(one != other for one, other in combinations(emblems, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_letter_of_our_own_words(language):
    for key, forms in catalogue(language).entries.items():
        if re.match(r"kit\.|burgh\.|mark\.|number\.|rulebook\.|[\w-]+\.(rule|preset)\.", key):
            assert can_print("".join(forms).replace("\n", ""), "regular", "bold", "italic"), key


def test_the_corners_of_the_settings_print():
    for game in [game for game in CORNERS if game.players == 2][::25]:
        assert make_kit(Order(game, language="es")).startswith(b"%PDF")


def test_the_same_order_gives_the_same_bytes_in_any_process_or_thread(tmp_path):
    orders = [Order(game) for game in STANDARD]
    with ThreadPoolExecutor() as threads:
        kits = list(threads.map(make_kit, orders * 2))
    assert kits[:2] == kits[2:]
    file = tmp_path / "kit.pdf"
    command = ["-m", "torreon", "kit", "three-towers", "--lang", "en", "--out", file]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    assert file.read_bytes() == kits[0]


def _upright(mark):
    """Not a number on a slanted face of the paper die, whose box is much larger than it is."""
    return mark.kind != "text" or abs(mark.points[0][1] - mark.points[1][1]) < 0.01
