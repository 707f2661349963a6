import copy
import json
import sys

import gymnasium
import pytest

import torreon
from tests.support import home_made
from tests.support.command_line import torreon as run
from tests.support.home_made import FORMS, GAME
from torreon.envs import grade, gymnasium_env

MODULE = home_made.__name__


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setenv("TORREON_HOME", str(tmp_path))
    path = tmp_path / "game.json"

    def played(seats, *options, typed=()):
        game = ("three-towers", "--set", "towers=1", "--seed", 3)
        ran = run("play", *game, "--seats", seats, "--save", path, *options, typed=typed)
        return ran, json.loads(path.read_text(encoding="utf-8"))

    played.path = path
    return played


def episode(env, seed):
    _, info = env.reset(seed=seed)
    return rest_of(env, info)


def rest_of(env, info):
    positions, ended = [], False
    while not ended:
        *_, terminated, truncated, info = env.step(info["action_mask"].argmax())
        positions.append(str(env.position))
        ended = terminated or truncated
    return positions


def everywhere(bot):
    return (
        torreon.simulated_game(GAME, 1, [bot, "easy"], seed=1)["steps"],
        episode(gymnasium_env(GAME, bot), 1),
        grade(bot, GAME, games=2),
    )


@pytest.mark.parametrize("form", FORMS)
def test_every_form_plays_the_same_games_everywhere(form, play):
    expected = everywhere(home_made.of_state)
    assert everywhere(getattr(home_made, form)) == everywhere(f"{MODULE}:{form}") == expected
    _, usual = play(f"easy,{MODULE}:of_state")
    ran, record = play(f"easy,{MODULE}:{form}")
    assert (ran.status, record["steps"]) == (0, usual["steps"])
    assert record["players"][1] == {"name": form, "bot": "own"}
    assert f"{form} (home-made bot)" in ran.prose


def test_a_one_note_strategy_plays_outside_the_lab(play):
    assert play("easy,always-build")[1]["result"]
    assert grade("always-build", GAME, games=2).decisions


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("raises", "ZeroDivisionError: division by zero (home_made.py:"),
        ("illegal", "“raze 9z”"),
        ("masked", "It could play: "),
    ],
)
def test_a_failure_is_reported_and_the_game_goes_on_from_the_file(bot, cause, play):
    failed, record = play(f"easy,{MODULE}:{bot}")
    assert failed.status == 2
    assert cause in failed.err
    assert "Position: " in failed.err
    assert record["steps"]
    resumed = run("play", "--resume", play.path, "--seats", f"easy,{MODULE}:Plain")
    finished = json.loads(play.path.read_text(encoding="utf-8"))
    assert (resumed.status, finished["steps"][: len(record["steps"])]) == (0, record["steps"])
    assert finished["result"]


def test_a_record_never_loads_a_bot(play, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("def bot(state): ...")
    monkeypatch.syspath_prepend(tmp_path)
    _, record = play(f"easy,{MODULE}:raises")
    record["players"][0] = {"name": "planted:bot", "bot": "planted:bot"}
    play.path.write_text(json.dumps(record))
    resumed = run("play", "--resume", play.path)
    assert resumed.status == 0
    assert "raises was a home-made bot" in resumed.prose
    assert "planted" not in sys.modules


def test_the_bot_moves_along_one_seat_when_the_games_are_kept_even(play):
    typed = ["1", "y"] * 150
    ran, _ = play(f"human,{MODULE}:Seeded", "--keep-it-even", typed=typed)
    assert ran.status == 0
    assert "Seeded (home-made bot), Navarrería" in ran.prose.replace(" and ", ", ")


def test_a_class_that_takes_a_seed_repeats_with_the_episode_and_in_a_copy():
    env = gymnasium_env("towers", home_made.Seeded, preset="short")
    assert episode(env, 1) == episode(env, 1) != episode(env, 2)
    _, info = env.reset(seed=1)
    assert rest_of(copy.deepcopy(env), info) == rest_of(env, info)


def test_a_policy_that_raises_keeps_its_exception_and_gains_the_position():
    with pytest.raises(ZeroDivisionError, match="in the position "):
        grade(home_made.raises, GAME)


def test_a_masked_learner_always_has_an_action_in_a_vector_environment():
    envs = gymnasium.make_vec("torreon/ThreeTowers-v1", 2, towers=1, strict=True)
    envs.reset(seed=1)
    endings = 0
    for _ in range(60):
        masks = envs.call("action_masks")
        assert all(mask.any() for mask in masks)
        *_, terminated, _, info = envs.step([mask.argmax() for mask in masks])
        assert info["action_mask"][terminated].all()
        endings += terminated.sum()
    assert endings
