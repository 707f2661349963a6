"""`gentle` is weak, but makes no move that a child would laugh at."""

import pytest

import torreon


@pytest.mark.parametrize(
    ("settings", "position", "move"),
    [
        ({}, "1.2.6,1.2.6,1.2/-,-,- 1 0,0 3", "build 1c"),
        ({}, "1.2.3,1.2.3,1.2/-,-,- 1 1,0 6", "build 1c"),
        ({}, "1.2.3,-,-/1.2,-,- 1 1,0 6", "cap 1a"),
        ({}, "1,-,-/1.2,-,- 1 1,0 6", "again"),
        ({}, "1,4.5,4.5/-,-,- 1 0,0 5", "build 1a"),
        ({}, "-,-,-/1.2.6,1.2.6,1.2.3 1 1,0 6", "blast 2c"),
        ({"dead_ends": True}, "-,-,-/-,-,- 1 0,0 5", "pass"),
    ],
)
def test_in_the_three_towers(settings, position, move):
    game = torreon.load("three-towers", **settings)
    assert str(torreon.bot("gentle", game, seed=1).choose(game.parse(position))) == move


@pytest.mark.parametrize(
    ("armies", "splits"),
    [("8,1,1/8,1,1", {"reinforce 0"}), ("3,1,1/8,1,1", {"reinforce 0", "reinforce 1"})],
)
def test_in_towers_it_always_attacks_and_reinforces_only_with_room(armies, splits):
    game = torreon.load("towers", "short")
    bot, state = torreon.bot("gentle", game, seed=1), game.parse(f"{armies} 1 choose")
    assert {str(bot.choose(state)) for _ in range(40)} == splits
