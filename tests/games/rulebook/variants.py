"""Every preset, and the corners of the settings, where examples and pages are most cramped."""

from itertools import product

from torreon.engine import all_games, load

PRESETS = [load(name, preset) for name, kind in all_games().items() for preset in kind.presets]


def _three_towers_corners():
    dice = ((3, 2), (3, 3), (6, 3), (6, 6), (20, 2), (20, 6))
    sizes = ((2, 1, 1, "both-own"), (2, 3, 3, "one-own"), (6, 1, 8, "any"), (6, 6, 8, "both-own"))
    for (sides, height), (players, towers, plots, swap), zombie, dead_ends in product(
        dice, sizes, (False, True), (False, True)
    ):
        for stone in (towers * height, players * towers * height - 1, 999):
            yield load(
                "three-towers",
                sides=sides,
                height=height,
                players=players,
                towers=towers,
                plots=plots,
                swap=swap,
                zombie=zombie,
                dead_ends=dead_ends,
                stone=stone,
            )


def _towers_corners():
    for players, towers, dice, defence in product((2, 8), (1, 8), (1, 5), (1, 5)):
        for markers, supply in ((towers, towers), (towers, None), (200, 200), (200, 999)):
            yield load(
                "towers",
                players=players,
                towers=towers,
                dice=dice,
                defence=defence,
                markers=markers,
                supply=supply,
            )


CORNERS = [*_three_towers_corners(), *_towers_corners()]
