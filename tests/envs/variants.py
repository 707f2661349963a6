"""The variants that every environment is tried on, and ways to walk through them."""

import random

import pytest

VARIANTS = {
    "three-towers": ("three-towers", {}),
    "three-towers-4p": ("three-towers", {"players": 4}),
    "zombie": ("three-towers", {"zombie": True}),
    "d8": ("three-towers", {"sides": 8}),
    "no-dead-ends": ("three-towers", {"dead_ends": False, "swap": "any", "towers": 2, "plots": 4}),
    "towers": ("towers", {}),
    "towers-3p": ("towers", {"players": 3, "markers": 4, "supply": 4}),
    "towers-5v1": ("towers", {"dice": 5, "defence": 1, "towers": 2}),
}
each_variant = pytest.mark.parametrize(("name", "settings"), VARIANTS.values(), ids=VARIANTS)

# Three seats of one marker, where an attack of five dice against one nearly always knocks out.
SUDDEN_DEATH = {"players": 3, "towers": 1, "markers": 1, "dice": 5, "defence": 1}
TINY = {"towers": 1, "height": 2, "sides": 3}


def random_states(game, steps, seed=0):
    luck, state = random.Random(seed), game.start()
    for _ in range(steps):
        yield state
        if state.winner is not None:
            state = game.start()
        else:
            state = state.after(state.roll(luck) if state.rolling else luck.choice(state.moves()))


def any_legal(mask, luck):
    return luck.choice(mask.nonzero()[0])


def act(env, move):
    env.step(env.encoding.action(env.position, move))
