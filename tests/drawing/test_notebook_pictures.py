import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import torreon
from tests.house.rules import Partners
from tests.support import home_made
from tests.support.command_line import environment
from torreon.engine.parts import Parts
from torreon.envs import grade

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_dice_have_their_pips():
    svg = torreon.load("three-towers").parse("1.2,-,-/4,-,- 2 0,0 5")._repr_svg_()
    assert len(list(ElementTree.fromstring(svg).iter(f"{SVG}circle"))) == 1 + 2 + 4 + 5
    assert {"San Cernin", "to move", "2c"} <= set(texts(svg))


def test_every_seat_of_the_winning_team_has_won(monkeypatch):
    monkeypatch.setattr("torreon.engine.house.registry._added", {})
    game = torreon.load("towers", players=4, towers=1, house=Partners)
    assert texts(game.parse("3/0/2/0 1 choose")._repr_svg_()).count("has won") == 2


def test_towers_show_their_markers():
    svg = torreon.load("towers").parse("14,2,0/4,3,5 1 choose")._repr_svg_()
    assert [text for text in texts(svg) if text and text.isdigit()] == ["14", "2", "4", "3", "5"]


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("three-towers", {"zombie": True, "players": 3}),
        ("three-towers", {"sides": 8, "house": ["two-dice"]}),
        ("towers", {"players": 3, "house": ["plunder"]}),
    ],
)
def test_every_position_of_a_game_is_drawn(name, settings):
    game = torreon.load(name, **settings)
    record = torreon.simulated_game(game, 1, "easy", seed=1)
    state = game.start()
    for step in record["steps"][:80]:
        state = state.after(step)
        assert str(state) in texts(state._repr_svg_())


def test_a_game_without_the_part_shows_its_position_text(monkeypatch):
    game = torreon.load("towers")
    monkeypatch.setattr(game, "parts", Parts())
    assert game.start()._repr_svg_() is None
    assert str(game.start()) in repr(game.start())


def test_mistakes_draw_themselves():
    marks = pickle.loads(pickle.dumps(grade("random", home_made.GAME, games=10, worst=2)))
    first = marks.worst[0]
    shown = {first.position, f"✗ played {first.played}", f"✓ best is {first.best}"}
    assert shown <= set(texts(marks.worst[0]._repr_svg_()))
    assert {*shown, marks.worst[1].position} <= set(texts(marks.worst._repr_svg_()))
    assert marks.worst._repr_svg_() in marks._repr_html_()


def test_a_zombie_die_shows_its_face_in_pips_and_its_value_on_a_badge():
    svg = torreon.load("three-towers", zombie=True).parse("3r,-,-/-,-,- 1 0,0 -")._repr_svg_()
    assert len(list(ElementTree.fromstring(svg).iter(f"{SVG}circle"))) == 2 + 1
    assert texts(svg)[0] == "3"


def test_a_picture_needs_only_the_standard_library():
    script = (
        "from torreon.engine import load; "
        "print(*(load(name).start()._repr_svg_()[:4] for name in ('towers', 'three-towers')))"
    )
    source = torreon.__path__[0].removesuffix("torreon")
    line = [sys.executable, "-S", "-c", script]
    run = subprocess.run(line, env=environment(PYTHONPATH=source), capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("<svg <svg\n", "")
