"""What the network is told about an army in Towers, in parts of ONE.

Markers are counted in hits, so that variants with different dice look alike. Luck grows as the
root of a siege's length, hence the roots. The fitting compiles these functions as they stand.
"""

from collections.abc import Sequence
from typing import NamedTuple

from torreon.bots.hard.odds import ONE, root
from torreon.games.towers.bots.simple import ATTACK, siege_table
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways, mean

NO_SUPPLY = 1 << 40
SHARED = (ONE,)

# Longer sieges than this are outside what the network has learnt.
_LONGEST = 12 * ONE


class Odds(NamedTuple):
    """A variant's precomputed odds. `attacks` and `felled` are indexed by a tower's markers."""

    supply: int
    limit: int
    # The mean damage of an attack that does any.
    hit: int
    # How much an attack's damage varies: its variance over its mean squared.
    spread: int
    attacks: Sequence[int]
    felled: Sequence[int]
    settings: Sequence[int]


def odds_of(game: Towers, limit: int) -> Odds:
    ways, table = damage_ways(game.dice, game.defence), siege_table(game.dice, game.defence)
    damage, hitting = mean(ways), chance_of_at_least(ways, 1)
    square = mean({amount * amount: count for amount, count in ways.items()})
    hit = int(ONE * damage / hitting)
    fewer_dice = [mean(damage_ways(max(game.dice - k, 0), game.defence)) / damage for k in (1, 2)]
    settings = (
        ONE,
        int(ONE * hitting),
        root(hit // 4),
        root(min(int(ONE * mean(gain_ways(game.dice)) / damage), 9 * ONE)),
        *[int(2 * ONE * share) for share in fewer_dice],
        ONE * game.dice // 3,
        ONE // game.dice,
        limit * ONE * ONE // (2 * hit),
        ONE * (limit == game.supply),
    )
    return Odds(
        supply=game.supply or NO_SUPPLY,
        limit=limit,
        hit=hit,
        spread=int((square / damage**2 - 1) * ONE),
        attacks=[attacks * ONE // ATTACK for attacks in table],
        felled=[int(ONE * chance_of_at_least(ways, markers)) for markers in range(len(table))],
        settings=settings,
    )


def attacks_to_fell(markers: int, odds: Odds) -> int:
    last = len(odds.attacks) - 1
    beyond = max(markers - last, 0) * (odds.attacks[last] - odds.attacks[last - 1])
    return odds.attacks[min(markers, last)] + beyond


def siege_length(attacks: int, odds: Odds) -> int:
    return root(max(attacks, 0) * ONE // odds.spread)


def unlearnt_length(army: Sequence[int], odds: Odds) -> int:
    """Returns how much longer an army's siege is than the longest that the network has learnt."""
    attacks = sum([attacks_to_fell(markers, odds) for markers in army])
    return max(siege_length(attacks, odds) - _LONGEST, 0)


def in_hits(markers: int, most: int, odds: Odds) -> int:
    return min(markers * ONE * ONE // odds.hit, most * ONE)


def standing(army: Sequence[int], wait: int, seats: int, odds: Odds) -> tuple[int, ...]:
    """Returns an army's inputs. Its towers come smallest first; its turn is `wait` turns off."""
    attacks = total = towers = smallest = 0
    for markers in army:
        attacks += attacks_to_fell(markers, odds)
        total += markers
        towers += markers > 0
        smallest = smallest or markers
    fullest, last = army[-1], len(odds.felled) - 1
    second = army[-2] if towers > 1 else 0
    delay = wait * ONE // seats
    length = min(siege_length(attacks - delay, odds), _LONGEST)
    spare = max(odds.limit - total, 0)
    return (
        length,
        root(length),
        min(attacks * ONE // (ONE + odds.spread), 16 * ONE) // 4,
        root(towers * ONE),
        ONE * (towers == 1),
        ONE * (towers == 2),
        in_hits(total, 8, odds) // 2,
        in_hits(fullest, 4, odds),
        in_hits(second, 3, odds),
        in_hits(smallest, 3, odds),
        in_hits(total - fullest - max(towers - 1, 0), 4, odds),
        odds.felled[min(fullest, last)],
        odds.felled[min(smallest, last)],
        odds.felled[min(total, last)],
        in_hits(spare, 4, odds),
        ONE * (spare > 0),
        ONE * min(spare, 3) // 3,
        ONE * min(spare, 5) // 5,
        in_hits(max(total - odds.limit, 0), 3, odds),
        ONE * min(odds.supply - total, 8) // 8,
        ONE * (wait == 0),
        ONE * (wait == 1),
        ONE * (wait == seats - 1),
        delay * ONE // (ONE + odds.spread),
        ONE * (seats == 2),
        ONE * (seats == 3),
        ONE * seats // 4,
    )
