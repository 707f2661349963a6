"""Variants that are solved in a moment, and ways to walk through them."""

import random

import torreon


def three_towers(**settings):
    return torreon.load("three-towers", **settings)


def with_room(**settings):
    """With the room rule, and enough stone, a solution is exact."""
    return three_towers(dead_ends=False, **settings)


def towers(**settings):
    return torreon.load("towers", **settings)


TINY = towers(towers=2, markers=4, supply=6)
QUICK = with_room(towers=2)
# Two dice of stone can end up in two plots of one burgh, where neither player wants to free them.
STALLING = with_room(towers=1, plots=2, sides=3, height=2, stone=2)


def wander(game, count, seed=1):
    """States of random play, which reaches corners that good play does not."""
    chance, state = random.Random(seed), game.start()
    for _ in range(count):
        yield state
        if state.winner:
            state = game.start()
        else:
            state = state.after(
                state.roll(chance) if state.rolling else chance.choice(state.moves())
            )
