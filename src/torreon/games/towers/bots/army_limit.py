"""The army size at which a seat stops reinforcing. Without one, best play would often not end."""

from collections import Counter
from functools import cache

from torreon.bots.hard.odds import CERTAIN
from torreon.games.towers.bots.simple import reinforcing_limit
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways, mean

_CLEARED_ONE_IN = 40
# The networks have not learnt to fill a larger supply.
_LARGEST_SUPPLY = 30
# In attacks. Beyond this, two players who fill the supply take hundreds of rounds.
_LONGEST_SIEGE = 75


def judged_limit(game: Towers) -> int:
    """Returns the limit that the estimates assume. Where a solution can exist, it is the supply."""
    return _duels_supply(game) or army_limit(game)


def army_limit(game: Towers) -> int:
    """Returns the limit that `hard` plays by, which is low enough for its games to end."""
    if (supply := _duels_supply(game)) and _falls_in_a_siege(supply, game.dice, game.defence):
        return supply
    ways = damage_ways(game.dice, game.defence)
    limit = 2 * reinforcing_limit(game.dice, game.defence)
    if mean(ways) < mean(gain_ways(game.dice)):
        cleared = [each for each in ways if chance_of_at_least(ways, each) * _CLEARED_ONE_IN >= 1]
        limit = min(limit, max(cleared))
    return min(limit, game.supply or limit)


def _duels_supply(game: Towers) -> int | None:
    is_small = game.supply is not None and game.supply <= _LARGEST_SUPPLY
    return game.supply if is_small and game.players == 2 else None


@cache
def _falls_in_a_siege(supply: int, dice: int, defence: int) -> bool:
    """Whether a full tower more likely falls than stands, if every die rebuilds it each turn."""
    damages, gains = damage_ways(dice, defence), gain_ways(dice)
    throws = sum(damages.values()) * sum(gains.values())
    standing = Counter({supply: CERTAIN})
    for _ in range(_LONGEST_SIEGE):
        hit: Counter[int] = Counter()
        for markers, chance in standing.items():
            for damage, ways in damages.items():
                if damage < markers:
                    hit[markers - damage] += chance * ways
        rebuilt: Counter[int] = Counter()
        for markers, chance in hit.items():
            for gain, ways in gains.items():
                rebuilt[min(markers + gain, supply)] += chance * ways
        standing = Counter({markers: chance // throws for markers, chance in rebuilt.items()})
    return 2 * standing.total() < CERTAIN
