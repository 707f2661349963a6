import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

import torreon
from tests.envs.variants import random_states
from tests.games.strategies import games
from torreon.engine import all_games
from torreon.envs import encoding

PINNED = json.loads((Path(__file__).parent / "fixtures" / "encoding-1.json").read_text("utf-8"))
LARGEST = {
    "three-towers": {"players": 6, "sides": 20, "height": 6, "plots": 8, "zombie": True},
    "towers": {"players": 8, "towers": 8, "markers": 200, "dice": 5, "defence": 5, "supply": 999},
}


def check_along_a_game(game, steps):
    numbers, seen = encoding(game), {}
    highest = numbers.highest()
    for state in random_states(game, steps):
        for seat in {1, state.seat}:
            observation = numbers.observe(state, seat)
            assert ((observation >= 0) & (observation <= highest)).all()
            assert seen.setdefault(observation.tobytes(), (state, seat)) == (state, seat)
        actions = numbers.mask(state).nonzero()[0]
        assert sorted(str(numbers.move(state, one)) for one in actions) == sorted(
            map(str, state.moves())
        )
        outcomes = [numbers.outcome(state, after) for after in state.chances()]
        assert len(set(outcomes)) == len(outcomes)
        assert set(outcomes) <= set(range(len(numbers.outcomes)))


@settings(max_examples=40)
@given(games())
def test_any_variant_has_an_action_for_each_move_and_an_observation_for_each_state(game):
    check_along_a_game(game, steps=120)


@pytest.mark.parametrize("name", all_games())
def test_so_has_the_largest(name):
    check_along_a_game(torreon.load(name, **LARGEST[name]), steps=300)


@pytest.mark.parametrize("pinned", PINNED["variants"], ids=lambda pinned: str(pinned["settings"]))
def test_version_one_never_changes(pinned):
    numbers = encoding(pinned["game"], **pinned["settings"])
    assert numbers.version == PINNED["version"] == 1
    assert [[name, *shape] for name, shape in numbers.shapes.items()] == pinned["shapes"]
    assert ", ".join(numbers.outcomes) == pinned["outcomes"]
    assert ", ".join(map(str, numbers.moves(2))) == pinned["moves of seat 2"]
    for text, entries in pinned["seen by seat 2"].items():
        observation = numbers.observe(numbers.game.parse(text), 2)
        found = (f"{at}:{observation[at]:.4g}" for at in observation.nonzero()[0])
        assert " ".join(found) == entries


def test_every_game_is_pinned():
    assert {pinned["game"] for pinned in PINNED["variants"]} == set(all_games())


@pytest.mark.parametrize(
    ("name", "variant", "positions"),
    [
        ("three-towers", {}, [f"1,-,-/-,-,- 1 0,0 {hand}" for hand in "-12345"]),
        ("three-towers", {}, [f"1,-,-/-,-,- 1 {runs} 6" for runs in ("1,0", "2,0", "3,0", "1,2")]),
        ("three-towers", {}, ["1,-,-/1,-,- 1 0,0 -", "1,-,-/1,-,- 2 0,0 -"]),
        (
            "three-towers",
            {"zombie": True},
            [f"-,-,-/-,-,- 1 0,0 {die}" for die in ("3", "3y", "3r")],
        ),
        ("three-towers", {"zombie": True}, ["2,-,-/-,-,- 1 0,0 -", "2y,-,-/-,-,- 1 0,0 -"]),
        (
            "towers",
            {},
            [
                f"4,3,3/4,3,3 1 {phase}"
                for phase in (
                    *("choose", "reinforce:1", "reinforce:2", "aim:1", "aim:2"),
                    *("place:1:1", "place:2:1", "place:1:2", "attack:2:2a", "attack:2:2b"),
                )
            ],
        ),
    ],
    ids=["hand", "run", "mover", "colour in hand", "colour in a tower", "phase"],
)
@pytest.mark.parametrize("seat", [1, 2])
def test_states_that_differ_in_one_thing_look_different(name, variant, positions, seat):
    numbers = encoding(name, **variant)
    seen = {numbers.observe(numbers.game.parse(text), seat).tobytes() for text in positions}
    assert len(seen) == len(positions)


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("three-towers", "1.3,-,-/2,-,-/-,-,4 1 3,1,0 6", "-,-,4/1.3,-,-/2,-,- 2 0,3,1 6"),
        ("towers", "4,0,3/1,2,3/0,0,9 1 aim:2", "0,0,9/4,0,3/1,2,3 2 aim:2"),
    ],
)
def test_a_position_looks_and_plays_the_same_from_any_seat(name, first, second):
    numbers = encoding(name, players=3)
    one, other = numbers.game.parse(first), numbers.game.parse(second)
    assert numbers.legal_actions(one) == numbers.legal_actions(other)
    views = [numbers.parts(numbers.observe(state)) for state in (one, other)]
    assert [part for part in views[0] if not np.array_equal(views[0][part], views[1][part])] == [
        "seat"
    ]


def test_a_loaded_game_takes_further_settings():
    game = torreon.load("three-towers", sides=8)
    assert encoding(game, towers=2).game == torreon.load("three-towers", sides=8, towers=2)
    assert encoding(game, preset="d4").game == torreon.load("three-towers", sides=4)


def test_what_does_not_fit_is_refused():
    numbers = encoding("three-towers")
    state = numbers.game.start().after("roll 2")
    for call in (numbers.observe, numbers.mask, numbers.legal_actions):
        with pytest.raises(torreon.SettingsError, match="states of"):
            call(torreon.load("three-towers", sides=8).start())
    with pytest.raises(torreon.SettingsError, match="seat"):
        numbers.observe(state, 0)
    for text in ("again", "roll 3"):
        with pytest.raises(torreon.IllegalStepError, match=text):
            numbers.action(state, text)
