"""`gentle` for Towers: it loses by caution, and mostly keeps a die back from its attack."""

from functools import cache

from torreon.bots.base import any_of
from torreon.bots.generator import Generator
from torreon.bots.towers.simple import reinforcing_limit
from torreon.games import Move
from torreon.games.towers import TowersState
from torreon.games.towers.odds import damage_ways, mean

ALL_OUT_ONE_IN = 4
MOST_GAIN = 2
_ANY_ARMY = 1 << 40


@cache
def sparing_limit(dice: int, defence: int) -> int:
    """The largest army with which it spares a die. Weak attacks need one, or play would not end."""
    if dice == 1:
        return 0
    return (
        _ANY_ARMY if mean(damage_ways(dice - 1, defence)) > 1 else reinforcing_limit(dice, defence)
    )


def choose(state: TowersState, generator: Generator) -> Move:
    if state.phase != "choose":
        return any_of(state.moves(), generator)
    game = state.game
    small = sum(state.armies[state.seat - 1]) <= sparing_limit(game.dice, game.defence)
    has_room = state.room is None or state.room >= MOST_GAIN
    spares_a_die = small and has_room and generator.randrange(ALL_OUT_ONE_IN) != 0
    return game.splits[1 if spares_a_die else 0]
