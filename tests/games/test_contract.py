"""What every game can do, whichever parts it has. Pig has none: only its rules and its name."""

import json

import pytest

from tests.support.added_game import with_pig
from tests.support.command_line import spawn
from torreon.engine import all_games, load
from torreon.engine.parts import Parts

pytestmark = pytest.mark.slow

SHORT_GAMES = {
    "three-towers": ("--set", "towers=1"),
    "towers": ("--set", "markers=4", "--set", "supply=4"),
    "pig": ("--set", "goal=10"),
}
every_game = pytest.mark.parametrize("game", SHORT_GAMES)


@pytest.fixture(scope="module")
def pig_added(tmp_path_factory):
    return with_pig(tmp_path_factory.mktemp("source"))


@pytest.fixture
def run(pig_added):
    def run_command(command, game, *arguments, typed="", status=0):
        env = pig_added if game == "pig" else {}
        line = [command, *([game, *SHORT_GAMES[game]] if command != "review" else []), *arguments]
        process = spawn(*line, env={"COLUMNS": "200", **env})
        out, err = (stream.decode() for stream in process.communicate(typed.encode()))
        assert process.returncode == status, err
        return out + err

    return run_command


@every_game
def test_a_person_plays_it_in_the_terminal_with_hints_and_has_it_reviewed(run, game, tmp_path):
    saved = tmp_path / "game.json"
    options = ("--seats", "human,medium", "--seed", 1, "--save", saved)
    played = run("play", game, *options, typed="help\n" + "hint\n1\n" * 300)
    assert "wins!" in played
    assert "%" in played
    assert json.loads(saved.read_text("utf-8"))["result"]["reason"] == "won"
    assert "Luck" in run("review", game, saved)


@every_game
def test_every_level_that_needs_no_solution_finishes_it(run, game):
    options = ("--set", "players=4", "--seats", "random,easy,medium,hard", "--seed", 1)
    assert "wins!" in run("play", game, *options)


@every_game
def test_the_lab_simulates_it_and_finds_medium_better_than_random(run, game, tmp_path):
    options = ("--seats", "medium,random", "--games", 200, "--workers", 1, "--out", tmp_path)
    run("simulate", game, *options)
    [row] = json.loads((tmp_path / "results.json").read_text("utf-8"))["variants"]
    assert row["games"] == 200
    assert row["measures"]["skill_wins"]["low"] > 0.5


@every_game
def test_its_settings_are_listed(run, game):
    assert "players=2" in run("rules", game)


def test_a_part_that_nothing_can_stand_in_for_is_named(run, tmp_path):
    assert "The game “pig” has no solver." in run("solve", "pig", status=2)
    assert "has no kit to print." in run("kit", "pig", "--out", tmp_path / "kit.pdf", status=2)


def test_a_hint_says_that_a_game_without_a_solver_has_no_exact_figures(run):
    played = run("play", "pig", "--seats", "human,medium", "--seed", 1, typed="hint\n1\n" * 300)
    assert "this game has no solver" in played


@pytest.mark.parametrize("name", all_games())
def test_our_games_have_every_part_but_the_one_for_house_rules(name):
    kinds = [part for part, value in vars(Parts).items() if isinstance(value, property)]
    assert "solver" in kinds
    assert [part for part in kinds if not getattr(load(name).parts, part)] == ["learner"]


@pytest.mark.parametrize(("name", "rule"), [("three-towers", "steal"), ("towers", "plunder")])
def test_no_part_that_restates_the_plain_rules_serves_under_house_rules(name, rule):
    parts = load(name, house=rule).parts
    assert (parts.layout, parts.solver, parts.playout, parts.evaluator) == (None,) * 4
    assert parts.learner


def test_a_game_without_house_rules_says_so(run):
    assert "The game “pig” has no" in run("rules", "pig", "--house", "steal", status=2)
