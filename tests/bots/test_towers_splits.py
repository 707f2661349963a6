"""How `easy` and `medium` split their dice in Towers."""

import pytest

import torreon


@pytest.mark.parametrize(
    ("rules", "position", "dice"),
    [
        ({}, "4,1,1/8,1,1", 3),
        ({}, "4,1,1/2,0,0", 0),
        ({}, "5,1,1/8,1,1", 0),
        ({"defence": 3}, "3,0,0/8,1,1", 3),
        ({"defence": 3}, "3,0,0/1,0,0", 2),
        ({"defence": 3, "markers": 4, "supply": 4}, "2,0,0/2,1,1", 2),
        ({"dice": 5, "defence": 1}, "4,1,1/8,1,1", 0),
        ({"dice": 5, "defence": 1}, "4,1,1/1,1,1", 2),
        ({"players": 3}, "8,1,1/12,0,0/9,1,1", 0),
        ({"players": 3}, "8,1,1/30,0,0/9,1,1", 3),
    ],
)
def test_medium_splits_as_the_settings_reward(rules, position, dice):
    game = torreon.load("towers", **rules)
    assert torreon.bot("medium", game).choose(game.parse(f"{position} 1 choose")).number == dice


@pytest.mark.parametrize("players", [4, 6])
def test_easy_wins_more_than_its_share_against_a_random_crowd(players):
    game = torreon.load("towers", players=players)
    [row] = torreon.simulate(game, ["easy"] + ["random"] * (players - 1), 200, workers=1)
    assert row["skill_wins_low"] > 1 / players
