"""The variants that the fitting draws, and those that it must leave for testing."""

import numpy as np

import torreon
from torreon.engine import Game

_FITTED = 400

# These can be solved in seconds. No fit sees them, so their solutions test the estimates.
HELD_OUT = [
    *[
        torreon.load("three-towers", **settings)
        for settings in (
            {"towers": 1},
            {"towers": 1, "sides": 10},
            {"towers": 1, "height": 4, "sides": 8},
            {"towers": 1, "zombie": True, "stone": 13},
            {"towers": 2, "sides": 5},
            {"towers": 2, "sides": 7},
            {"towers": 2, "height": 4},
            {"towers": 2, "swap": "both-own", "stone": 14},
            {"towers": 2, "plots": 3, "sides": 5, "stone": 20},
            {"sides": 5},
            {"height": 2},
            {"towers": 4, "height": 2, "sides": 4},
        )
    ],
    *[
        torreon.load("towers", **settings)
        for settings in (
            {"supply": 15},
            {"supply": 20},
            {"towers": 2, "markers": 6, "supply": 8},
            {"towers": 4, "markers": 12, "supply": 14},
            {"dice": 2, "defence": 1, "supply": 12},
            {"dice": 4, "supply": 16},
            {"dice": 4, "defence": 3, "supply": 10},
            {"dice": 5, "defence": 1, "markers": 20, "supply": 24},
            {"defence": 3, "markers": 5, "supply": 6},
            {"dice": 2, "markers": 6, "supply": 8},
        )
    ],
]


def fitted(name: str) -> tuple[list[Game], np.random.Generator]:
    """Those that the general network learns from, and the generator for the rest of its fit."""
    random = np.random.default_rng(1)
    return draw(name, _FITTED, random), random


def draw(name: str, count: int, random) -> list[Game]:
    """Variants from the whole range of each setting, but mostly near the published game."""
    games: list[Game] = []
    while len(games) < count:
        game = torreon.load(name, **_DRAWS[name](random))
        if game not in HELD_OUT:
            games.append(game)
    return games


def _pick(random, weights):
    values = list(weights)
    return values[
        random.choice(len(values), p=[it / sum(weights.values()) for it in weights.values()])
    ]


def _three_towers(random):
    players = _pick(random, {2: 24, 3: 8, 4: 4, 5: 1, 6: 1})
    sides = _pick(random, {3: 2, 4: 4, 5: 4, 6: 9, 7: 2, 8: 4, 9: 1, 10: 3, 12: 2, 16: 1, 20: 1})
    height = min(_pick(random, {2: 5, 3: 10, 4: 4, 5: 1, 6: 1}), sides)
    towers = _pick(random, {1: 5, 2: 6, 3: 6, 4: 2, 5: 1, 6: 1})
    plots = min(towers + _pick(random, {0: 16, 1: 4, 2: 1, 4: 1}), 8)
    enough = players * plots * height
    stone = {"usual": players * towers * height - 1, "any": int(enough * random.uniform(0.75, 1.4))}
    stone["ample"] = int(enough * random.uniform(1, 4))
    return {
        "players": players,
        "sides": sides,
        "height": height,
        "towers": towers,
        "plots": plots,
        "stone": max(stone[_pick(random, {"usual": 5, "any": 3, "ample": 1})], towers * height),
        "zombie": _pick(random, {False: 4, True: 1}),
        "dead_ends": _pick(random, {True: 3, False: 1}),
        "swap": _pick(random, {"one-own": 4, "both-own": 1, "any": 1}),
    }


def _towers(random):
    dice = _pick(random, {1: 1, 2: 3, 3: 8, 4: 4, 5: 3})
    defence = dice - _pick(random, {-1: 1, 0: 4, 1: 10, 2: 4, 3: 2, 4: 1})
    towers = _pick(random, {1: 2, 2: 4, 3: 8, 4: 4, 5: 2, 6: 1, 8: 1})
    markers = min(towers + int(random.exponential(_pick(random, {8: 9, 40: 1}))), 200)
    return {
        "players": _pick(random, {2: 40, 3: 10, 4: 5, 5: 1, 6: 1, 8: 1}),
        "dice": dice,
        "defence": min(max(defence, 1), 5),
        "towers": towers,
        "markers": markers,
        "supply": _pick(random, {None: 1, markers + int(random.exponential(5)): 1}),
    }


_DRAWS = {"three-towers": _three_towers, "towers": _towers}
