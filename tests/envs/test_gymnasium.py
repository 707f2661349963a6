import copy
import pickle
import random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import torreon
from tests.envs.variants import SUDDEN_DEATH, TINY, any_legal, each_variant
from torreon.bots import LEVELS
from torreon.envs import gymnasium_env


def play_out(env):
    """Each step's observation, reward, terminated and truncated, to the episode's end."""
    luck, steps = random.Random(0), []
    while not steps or not any(steps[-1][2:]):
        observation, *end, _ = env.step(any_legal(env.unwrapped.action_masks(), luck))
        steps.append((observation.tobytes(), *end))
    return steps


def attack_the_first_rival(state):
    return state.moves()[0]


@each_variant
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checker_passes(name, settings):
    check_env(gymnasium_env(name, **settings))


@each_variant
def test_a_seeded_reset_keeps_the_settings_and_repeats_exactly(name, settings):
    env, episodes = gymnasium_env(name, "random", max_steps=40, **settings), []
    for seed in (5, None, 6, 5, None):
        env.reset(seed=seed)
        assert env.position.game == torreon.load(name, **settings)
        episodes.append(play_out(env))
    assert episodes[:2] == episodes[3:]
    assert episodes[1] != episodes[0] != episodes[2]


def test_both_games_are_registered_and_take_settings():
    env = gymnasium.make("torreon/ThreeTowers-v2", opponent="easy", preset="d8", players=3)
    assert env.unwrapped.game == torreon.load("three-towers", sides=8, players=3)
    with pytest.warns(DeprecationWarning, match="v2"):
        first = gymnasium.make("torreon/ThreeTowers-v1", preset="d8")
    assert first.unwrapped.game == torreon.load("three-towers", sides=8, dead_ends=False)
    tables = gymnasium.make_vec("torreon/Towers-v1", 2, preset="short", seat=2)
    _, info = tables.reset(seed=0)
    assert (info["action_mask"].shape, list(info["seat"])) == ((2, 10), [2, 2])


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_is_an_opponent_and_survives_saving_in_mid_turn(level):
    env = gymnasium_env("three-towers", level, seat=2, **TINY)
    env.reset(seed=3, options={"position": "1/- 2 0,1 3"})
    saved = pickle.loads(pickle.dumps(env))
    assert str(saved.position) == "1/- 2 0,1 3"
    steps = play_out(env)
    assert play_out(saved) == steps
    assert steps[-1][1:] == (1 if env.position.winner == 2 else -1, True, False)


def test_the_opponent_may_be_a_function_of_observation_and_mask():
    env = gymnasium_env("towers", lambda observation, mask: mask.nonzero()[0][-1], seat=2)
    env.reset(seed=0)
    assert str(env.position) == "1,1,8/1,1,1 2 setup:7"


def test_the_learner_is_dealt_every_seat():
    env = gymnasium_env("three-towers", players=3)
    seats = [(env.reset(seed=seed)[1]["seat"], env.position.seat) for seed in range(20)]
    assert set(seats) == {(1, 1), (2, 2), (3, 3)}


def test_a_masked_action_changes_nothing_and_says_so():
    env = gymnasium_env("towers", seat=1, max_steps=2)
    before, _ = env.reset(seed=0)
    after, *end, info = env.step(0)
    assert (after.tolist(), end, info["illegal"]) == (before.tolist(), [0, False, False], True)
    assert env.step(0)[1:4] == (0, False, True)


@pytest.mark.parametrize(("action", "strict"), [(0, True), (10, False), (-1, False), (4.0, False)])
def test_any_other_illegal_action_raises_and_changes_nothing(action, strict):
    env = gymnasium_env("towers", seat=1, strict=strict, max_steps=20)
    env.reset(seed=0)
    untouched = copy.deepcopy(env)
    with pytest.raises(torreon.IllegalStepError):
        env.step(action)
    assert play_out(env) == play_out(untouched)


def test_an_opponent_that_fails_leaves_the_position_as_it_was():
    env = gymnasium_env("towers", lambda state: "add 1a", seat=1)
    env.reset(seed=0, options={"position": "7,1,1/1,1,1 1 setup:1"})
    with pytest.raises(torreon.IllegalStepError, match="add 1a"):
        env.step(4)
    assert str(env.position) == "7,1,1/1,1,1 1 setup:1"


def test_a_game_cut_off_at_the_cap_is_truncated_not_won():
    env = gymnasium_env("towers", seat=1, max_steps=12)
    env.reset(seed=1, options={"position": "90,90,90/30,0,0 1 choose"})
    steps = play_out(env)
    assert (len(steps), *steps[-1][1:]) == (12, 0, False, True)
    with pytest.raises(torreon.TorreonError, match="reset"):
        env.step(0)


def test_a_learner_who_is_knocked_out_ends_at_once_though_the_others_play_on():
    env = gymnasium_env("towers", attack_the_first_rival, seat=1, **SUDDEN_DEATH)
    env.reset(seed=1, options={"position": "1/1/1 1 place:1:0"})
    *end, info = env.step(env.encoding.action(env.position, "add 1a"))[1:]
    assert (end, str(env.position)) == ([-0.5, True, False], "0/1/1 3 choose")
    assert info["action_mask"].all()


def test_a_game_lost_before_the_learner_moves_ends_at_its_first_step():
    env = gymnasium_env("towers", attack_the_first_rival, seat=2, strict=True, **SUDDEN_DEATH)
    _, info = env.reset(seed=1)
    assert env.position.is_out(2)
    assert env.step(env.action_space.sample(info["action_mask"]))[1:4] == (-0.5, True, False)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gymnasium_env("towers", "mediun"), "Did you mean “medium”"),
        (lambda: gymnasium_env("towers", "perfect"), "no limit to the markers"),
        (lambda: gymnasium_env("towers", 3), "not a bot"),
        (lambda: gymnasium_env("towers", seat=0), "seat"),
        (lambda: gymnasium_env("towers").step(0), "reset"),
        (lambda: gymnasium_env("towers").reset(seed=-1), "seed"),
        (
            lambda: gymnasium_env("towers", seat=2, **SUDDEN_DEATH).reset(
                options={"position": "1/0/1 1 choose"}
            ),
            "already out",
        ),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        call()
