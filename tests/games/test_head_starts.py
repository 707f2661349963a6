"""The steps of head start, as positions."""

from contextlib import suppress
from itertools import pairwise, product

import pytest

import torreon
from torreon.engine import all_games

PRESETS = [(name, preset) for name, kind in all_games().items() for preset in kind.presets]


def ladder(game):
    return [
        game.start((steps,) + (0,) * (game.players - 1))
        for steps in range(game.most_head_start + 1)
    ]


def test_the_standard_steps_of_the_three_towers():
    own = [str(state).split("/")[0] for state in ladder(torreon.load("three-towers"))]
    assert own == [
        "-,-,-",
        "3,-,-",
        "1,-,-",
        "1,1,-",
        "1,1,1",
        "1.2,1,1",
        "1.2,1.2,1",
        "1.2,1.2,1.2",
    ]


def test_in_towers_each_seat_sets_up_its_own_smaller_army():
    state = torreon.load("towers", players=3).start(head_start=(4, 0, 3))
    assert str(state) == "1,1,1/1,1,0/1,1,1 1 setup:7:2:5"
    while state.phase == "setup":
        state = state.after(state.moves()[-1])
    assert str(state) == "1,1,8/1,3,0/1,1,6 1 choose"


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_preset_has_five_steps(name, preset):
    assert torreon.load(name, preset).most_head_start >= 5


RANGES = {
    "three-towers": {
        "sides": (3, 6, 20),
        "height": (2, 3, 6),
        "towers": (1, 3, 6),
        "zombie": (False, True),
        "players": (2, 6),
    },
    "towers": {"towers": (1, 3, 8), "markers": (1, 3, 8, 60), "players": (2, 8)},
}


@pytest.mark.parametrize("name", RANGES)
def test_steps_are_distinct_legal_positions_in_any_variant(name):
    games = []
    for values in product(*RANGES[name].values()):
        with suppress(torreon.SettingsError):
            games.append(torreon.load(name, **dict(zip(RANGES[name], values, strict=True))))
    assert len(games) > 15
    for game in games:
        for steps, state in enumerate(ladder(game)):
            assert game.parse(str(state)) == state
            assert state.winner is None
            assert game.head_start_of(state)[0] == steps


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((1,), "each of the 2 players"),
        ((-1, 0), "0 or more"),
        ((1.5, 0), "whole number"),
        ((None, 0), "whole number"),
        ("two,0", "whole number"),
        (3, "each of the 2 players"),
        ((8, 0), "room for 7 steps"),
    ],
)
def test_a_bad_head_start_is_refused_with_its_cause(given, cause):
    with pytest.raises(torreon.SettingsError, match=cause):
        torreon.load("three-towers").start(head_start=given)


def test_each_step_in_short_is_worth_3_to_13_points(solve):
    game = torreon.load("towers", "short")
    chances = [solve(game).chance(state) for state in ladder(game)]
    assert all(0.03 <= more - less <= 0.13 for less, more in pairwise(chances))
    assert chances[5] >= 0.8
