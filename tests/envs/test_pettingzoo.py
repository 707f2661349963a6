import copy
import pickle
import random

import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import torreon
from tests.envs.variants import SUDDEN_DEATH, act, any_legal, each_variant
from torreon.envs import pettingzoo_env


def play_out(env, seed=0):
    """Each turn's agent, reward, terminated, truncated and position, to the episode's end."""
    luck, turns = random.Random(seed), []
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        turns.append((agent, reward, terminated, truncated, str(env.position)))
        env.step(None if terminated or truncated else any_legal(observation["action_mask"], luck))
    return turns


def endings(turns):
    return {agent: tuple(end) for agent, *end, _ in turns if end[1] or end[2]}


@each_variant
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_suites_pass(name, settings):
    api_test(pettingzoo_env(name, max_steps=300, **settings), num_cycles=300)
    seed_test(lambda: pettingzoo_env(name, **settings), num_cycles=50)


@each_variant
def test_a_seeded_reset_keeps_the_settings_and_repeats_exactly(name, settings):
    env, episodes = pettingzoo_env(name, max_steps=60, **settings), []
    for seed in (5, None, 6, 5, None):
        env.reset(seed=seed)
        assert env.position.game == torreon.load(name, **settings)
        episodes.append(play_out(env))
    assert episodes[:2] == episodes[3:]
    assert episodes[1] != episodes[0] != episodes[2]


@pytest.mark.parametrize("save", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    ("name", "position"),
    [("three-towers", "1,-,-/2,-,- 2 0,2 6"), ("towers", "4,3,3/4,3,3 2 place:2:1")],
)
def test_an_environment_saved_in_mid_turn_keeps_its_mover_and_its_dice(save, name, position):
    env = pettingzoo_env(name, max_steps=40)
    env.reset(seed=1, options={"position": position})
    saved = save(env)
    assert (saved.agent_selection, str(saved.position)) == ("player_1", position)
    assert play_out(saved) == play_out(env)


@pytest.mark.parametrize("action", [1, 28, 29, -1, None, 0.0, "pass", False, [0]])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = pettingzoo_env("three-towers", max_steps=20)
    env.reset(seed=1, options={"position": "-,-,-/-,-,- 1 0,0 2"})
    untouched = copy.deepcopy(env)
    with pytest.raises(torreon.IllegalStepError):
        env.step(action)
    assert play_out(env) == play_out(untouched)


def test_pettingzoos_wrapper_can_make_an_illegal_action_lose():
    env = TerminateIllegalWrapper(pettingzoo_env("towers"), illegal_reward=-1)
    env.reset(seed=1)
    env.last()
    env.step(0)
    assert env.rewards == {"player_0": -1, "player_1": 0}


def test_the_winner_and_the_loser_are_each_paid_once():
    env = pettingzoo_env("three-towers")
    env.reset(seed=2)
    turns = play_out(env)
    winner, loser = (
        f"player_{seat - 1}" for seat in (env.position.winner, 3 - env.position.winner)
    )
    assert endings(turns) == {winner: (1, True, False), loser: (-1, True, False)}
    assert sum(abs(reward) for _, reward, *_ in turns) == 2


def test_a_game_cut_off_at_the_cap_is_truncated_not_won():
    env = pettingzoo_env("towers", max_steps=30)
    env.reset(seed=1, options={"position": "90,90,90/30,0,0 1 choose"})
    turns = play_out(env)
    assert len(turns) == 30 + 2
    assert endings(turns) == dict.fromkeys(env.possible_agents, (0, False, True))


def test_a_win_on_the_last_step_is_a_win():
    env = pettingzoo_env("three-towers", towers=1, max_steps=1)
    env.reset(options={"position": "1.2.3/- 2 0,0 4"})
    assert endings(play_out(env)) == {"player_0": (1, True, False), "player_1": (-1, True, False)}


def test_a_player_who_is_knocked_out_steps_once_more_and_leaves():
    env = pettingzoo_env("towers", **SUDDEN_DEATH)
    env.reset(seed=1)
    act(env, "reinforce 0")
    act(env, "attack 3a")
    assert (env.agent_selection, *env.last()[1:4]) == ("player_2", -0.5, True, False)
    assert not env.last()[0]["action_mask"].any()
    with pytest.raises(torreon.IllegalStepError, match="None"):
        env.step(0)
    env.step(None)
    assert (env.agents, env.agent_selection) == (["player_0", "player_1"], "player_1")
    act(env, "reinforce 0")
    act(env, "attack 1a")
    assert endings(play_out(env)) == {"player_0": (-0.5, True, False), "player_1": (1, True, False)}


def test_a_knock_out_on_the_last_step_ends_one_player_and_truncates_the_rest():
    env = pettingzoo_env("towers", max_steps=1, **SUDDEN_DEATH)
    env.reset(seed=1, options={"position": "1/1/1 1 aim:5"})
    act(env, "attack 3a")
    cut = (0, False, True)
    ends = {"player_0": cut, "player_1": cut, "player_2": (-0.5, True, False)}
    assert endings(play_out(env)) == ends


def test_a_reset_while_an_agent_is_leaving_starts_clean():
    env, fresh = (pettingzoo_env("towers", max_steps=50, **SUDDEN_DEATH) for _ in range(2))
    env.reset(seed=1, options={"position": "1/1/1 1 aim:5"})
    act(env, "attack 3a")
    for one in (env, fresh):
        one.reset(seed=2, options={"position": "1/0/1 3 choose"})
        assert one.agents == ["player_0", "player_2"]
    assert play_out(env) == play_out(fresh)


def test_it_renders_the_position(capsys):
    for mode, returned, printed in (("ansi", 1, 0), ("human", 0, 2)):
        env = pettingzoo_env("towers", render_mode=mode)
        env.reset()
        assert (env.render() or "") == str(env.position) * returned
        assert capsys.readouterr().out == f"{env.position}\n" * printed


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pettingzoo_env("tower"), "Did you mean “towers”"),
        (lambda: pettingzoo_env("towers", zombie=True), "zombie"),
        (lambda: pettingzoo_env("towers", max_steps=0), "max_steps"),
        (lambda: pettingzoo_env("towers", render_mode="rgb_array"), "ansi"),
        (lambda: pettingzoo_env("towers").step(0), "reset"),
        (lambda: pettingzoo_env("towers").agent_iter(), "reset"),
        (lambda: pettingzoo_env("towers").observe("player_2"), "player_2"),
        (lambda: pettingzoo_env("towers").reset(seed=1.5), "seed"),
        (lambda: pettingzoo_env("towers").reset(0, {"position": "1,0,0/0,0,0 1 over"}), "over"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        call()
