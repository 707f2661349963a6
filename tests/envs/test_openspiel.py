import copy
import gc
import pickle
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy, rl_environment
from open_spiel.python.algorithms import evaluate_bots, mcts

import torreon
from tests.envs.variants import SUDDEN_DEATH, TINY, each_variant, random_states
from torreon.envs import encoding, grade, openspiel


def load(name, **parameters):
    return pyspiel.load_game(f"torreon_{name.replace('-', '_')}", parameters)


def play(state, *steps):
    for step in steps:
        state.apply_action(state.string_to_action(step))
    return state


def searcher(game, simulations=6):
    luck = np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, luck)
    return mcts.MCTSBot(game, 2, simulations, rollouts, random_state=luck)


@pytest.fixture
def value_iteration(monkeypatch):
    """Its module imports CVXPY, which it uses only for simultaneous moves."""
    if "cvxpy" not in sys.modules and not find_spec("cvxpy"):
        monkeypatch.setitem(sys.modules, "cvxpy", Mock())
    return import_module("open_spiel.python.algorithms.value_iteration").value_iteration


@each_variant
def test_openspiels_own_suite_passes_with_serialisation(name, settings):
    game = load(name, max_steps=150, **settings)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@each_variant
def test_the_parameters_are_the_settings_and_the_encoding_is_the_shared_one(name, settings):
    game, numbers = pyspiel.load_game(str(load(name, **settings))), encoding(name, **settings)
    assert game.encoding.game == numbers.game
    for position in random_states(numbers.game, 60):
        state = game.new_initial_state(str(position))
        assert state.observation_tensor(1) == numbers.observe(position, 2).tolist()
        assert state.is_chance_node() == position.rolling
        chances = {state.child(one).position: chance for one, chance in state.chance_outcomes()}
        assert chances == {after: float(chance) for after, chance in position.chances().items()}
        if position.moves():
            assert state.legal_actions_mask() == numbers.mask(position).tolist()


@pytest.mark.parametrize(
    ("name", "settings"),
    [("three-towers", {"towers": 1}), ("towers", {"towers": 2, "markers": 3, "supply": 3})],
)
def test_python_mcts_finishes_a_game(name, settings):
    game = load(name, **settings)
    bots = [searcher(game), searcher(game)]
    returns = evaluate_bots.evaluate_bots(game.new_initial_state(), bots, np.random.RandomState(0))
    assert sorted(returns) == [-1, 1]


@pytest.mark.parametrize(
    ("name", "settings"),
    [("three-towers", TINY), ("towers", {"towers": 2, "markers": 3, "supply": 3})],
)
def test_value_iteration_agrees_with_the_solver_everywhere(name, settings, value_iteration):
    game = load(name, **settings)
    values = value_iteration(game, depth_limit=-1, threshold=1e-7, cyclic_game=True)
    solution = torreon.solve(torreon.load(name, **settings))
    chances = {text: solution.chance(solution.game.parse(text)) for text in values}
    assert len(values) > 200
    assert {text: (value + 1) / 2 for text, value in values.items()} == pytest.approx(
        chances, abs=1e-4
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda state: state.clone(),
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: state.get_game().deserialize_state(state.serialize()),
        lambda state: pyspiel.deserialize_game_and_state(
            pyspiel.serialize_game_and_state(state.get_game(), state)
        )[1],
    ],
    ids=["clone", "deepcopy", "pickle", "state", "game and state"],
)
@pytest.mark.parametrize(
    ("name", "settings", "steps"),
    [
        ("three-towers", {"sides": 8}, ["roll 1", "pass", "roll 8", "again", "roll 8"]),
        (
            "towers",
            {"markers": 3},
            ["reinforce 3", "gain 3", *["add 1a"] * 3, "reinforce 1", "gain 2"],
        ),
    ],
)
def test_a_state_saved_in_mid_turn_keeps_its_mover(save, name, settings, steps):
    state = play(load(name, **settings).new_initial_state(), *steps)
    saved = save(state)
    gc.collect()
    assert (saved.current_player(), saved.position) == (1, state.position)
    assert (saved.history(), saved.legal_actions()) == (state.history(), state.legal_actions())
    assert saved.get_game().new_initial_state().position == state.position.game.start()
    saved.apply_action(saved.legal_actions()[0])
    assert saved.position != state.position


def test_states_that_start_from_different_positions_have_different_strings():
    one, other = (load("towers").new_initial_state(f"4,3,3/4,3,3 1 aim:{dice}") for dice in (1, 2))
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.observation_string(0) != other.observation_string(0)


def test_a_state_serialised_by_the_first_release_opens():
    text = (Path(__file__).parent / "fixtures" / "openspiel-state-1.txt").read_text("utf-8")
    _, state = pyspiel.deserialize_game_and_state(text)
    assert state.position == torreon.load("three-towers", sides=8, dead_ends=False).parse(
        "1,-,-/-,-,- 2 0,1 8"
    )
    assert play(state, "pass").is_terminal()


@pytest.mark.parametrize(
    ("name", "position", "action"),
    [
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", 6),
        ("three-towers", "-,-,-/-,-,- 1 0,0 -", -2),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", 1),
        ("three-towers", "-,-,-/-,-,- 1 0,0 2", 29),
        ("towers", "4,3,3/4,3,3 1 reinforce:1", 3),
        ("towers", "4,3,3/4,3,3 1 attack:3:2a", 1),
        ("towers", "4,3,3/0,0,0 1 over", 0),
    ],
)
def test_an_illegal_action_or_outcome_raises_and_changes_nothing(name, position, action):
    state = load(name).new_initial_state(position)
    with pytest.raises(torreon.IllegalStepError):
        state.apply_action(action)
    assert (str(state), state.history()) == (position, [])


def test_a_game_cut_off_at_the_cap_is_marked_and_pays_nobody():
    state = load("towers", max_steps=1).new_initial_state("90,9,9/1,0,0 1 choose")
    play(state, "reinforce 1")
    assert (state.is_terminal(), state.returns(), state.legal_actions()) == (True, [0, 0], [])
    assert str(state) == "90,9,9/1,0,0 1 reinforce:1 truncated"
    with pytest.raises(torreon.IllegalStepError, match="max_steps"):
        state.apply_action(1)


def test_a_player_who_is_knocked_out_is_skipped_and_paid_at_the_end():
    state = load("towers", **SUDDEN_DEATH).new_initial_state()
    play(state, "reinforce 0", "attack 2a", "damage 1")
    assert (state.current_player(), state.returns()) == (2, [0, 0, 0])
    assert play(state, "reinforce 0", "attack 1a", "damage 1").returns() == [-0.5, -0.5, 1]


def test_openspiels_learning_environment_takes_it():
    env = rl_environment.Environment(load("three-towers", **TINY))
    env.seed(0)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][-1]])
    assert sorted(step.rewards) == [-1, 1]


def test_its_bots_and_policies_can_be_graded():
    game = load("three-towers", **TINY)
    searching, uniform = (
        grade(openspiel.as_policy(agent, game), "three-towers", games=30, **TINY)
        for agent in (searcher(game, 30), policy.UniformRandomPolicy(game))
    )
    assert searching.loss_per_decision.value < uniform.loss_per_decision.value


def test_a_huge_cap_does_not_overflow():
    assert load("towers", max_steps=2**31 - 1).max_move_number() > 0


def test_a_bad_setting_names_its_cause():
    with pytest.raises(torreon.SettingsError, match="sides"):
        load("three-towers", sides=2)
