"""Variants that reach every kind of evaluator, and the ends of every range."""

from itertools import islice

import torreon
from benchmarks._matches import play
from torreon.bots import policy_for


def three_towers(**settings):
    return torreon.load("three-towers", **settings)


def towers(**settings):
    return torreon.load("towers", **settings)


VARIANTS = [
    three_towers(),
    three_towers(zombie=True),
    three_towers(players=3),
    three_towers(dead_ends=True, zombie=True, swap="any"),
    three_towers(sides=3, height=2, towers=1, stone=2, zombie=True),
    three_towers(sides=3, height=3, players=4, towers=1, dead_ends=True),
    three_towers(plots=5, stone=9, swap="both-own"),
    three_towers(players=6, sides=20, height=6, towers=6, plots=8),
    towers(),
    towers(supply=10),
    towers(supply=11),
    towers(markers=40),
    towers(players=3),
    towers(towers=1, markers=1, supply=1),
    towers(dice=1, defence=5, markers=3),
    towers(players=8, towers=8, markers=9, dice=5, defence=1),
]


def positions(game, level, steps, number=0):
    """The first states of a game in which all seats play at one level."""
    return list(islice(play(game, [policy_for(level, game)] * game.players, 7, number), steps))
