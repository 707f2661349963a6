"""What a programmer meets first: names in place of games, the board, `help` and types."""

import doctest
import pydoc
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import gymnasium
import pytest

import torreon

CHECKOUT = Path(__file__).parents[2]
MYPY_HEADER = "# mypy: allow-untyped-defs\nimport torreon\n"


def test_a_name_and_settings_stand_for_a_game():
    short = torreon.load("towers", "short")
    state = short.parse("8,1,1/8,1,1 1 choose")
    assert torreon.bot("hard", "towers", preset="short").choose(state) in state.moves()
    assert torreon.forecast("towers", supply=10).positions == 5450
    assert torreon.solve("towers", preset="short").first_seat == pytest.approx(0.561324, abs=1e-6)
    assert torreon.cached_solution("towers", preset="short").positions == 5450
    assert torreon.simulate("towers", preset="short", games=50) == torreon.simulate(short, games=50)
    assert torreon.simulated_game(short, 1, dice=2)["rules"] == {**short.settings, "dice": 2}


def test_a_plain_state_shows_its_board():
    state = torreon.load("towers", players=3).parse("8,1,0/0,0,0/2,3,4 3 choose")
    assert [state.markers(place) for place in state.places(3)] == [2, 3, 4]
    assert (list(state.seats), state.rivals) == ([1, 2, 3], [1])
    state = torreon.load("three-towers").parse("-,-,-/-,1.4,- 1 1,0 6")
    assert [len(state.tower(place).dice) for place in state.places(2)] == [0, 2, 0]
    assert state.six


def test_help_and_dir_show_the_public_names():
    assert {"Game", "State", "Move", "load", "envs", "__version__"} <= set(dir(torreon))
    page = pydoc.render_doc(torreon, renderer=pydoc.plaintext)
    for part in ("class State(", "simulate(game", "torreon.envs", version("torreon")):
        assert part in page
    opening = page.partition("PACKAGE CONTENTS")[0]
    assert [name for name in torreon.__all__ if name.islower() and f"`{name}`" not in opening] == []


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_a_request_for_pictures_fails_as_stable_baselines_expects():
    with pytest.raises(TypeError, match="rgb_array"):
        gymnasium.make("torreon.envs:torreon/Towers-v1", render_mode="rgb_array")


@pytest.mark.slow
def test_mypy_accepts_the_examples_and_knows_each_games_board(tmp_path):
    scripts = ['import torreon\ntorreon.load("towers").start().hand  # type: ignore[attr-defined]']
    for page in ("README.md", "docs/python.md"):
        text = (CHECKOUT / page).read_text("utf-8")
        for block in re.findall(r"```pycon\n(.*?)```", text, re.DOTALL):
            examples = doctest.DocTestParser().get_examples(block)
            scripts.append("".join(example.source for example in examples))
    for number, script in enumerate(scripts):
        (tmp_path / f"example{number}.py").write_text(f"{MYPY_HEADER}{script}", "utf-8")
    # With the same options as `make check`, mypy can use the cache that it left.
    command = [sys.executable, "-m", "mypy", tmp_path]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
