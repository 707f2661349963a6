"""`easy` and `medium` for Towers.

Reinforcing gains more than attacking destroys, so a bot that only guarded itself would never lose
and never finish. Both of these reinforce only while their army is small.
"""

from functools import cache

from torreon.bots.base import any_of, best_of
from torreon.bots.generator import Generator
from torreon.games import Move
from torreon.games.towers import Towers, TowersState
from torreon.games.towers.odds import damage_ways, mean

# Attacks to clear a tower are counted in thousandths.
ATTACK = 1000
_TABULATED_MARKERS = 60
EASY_REINFORCES_ONE_IN = 2


@cache
def siege_table(dice: int, defence: int) -> tuple[int, ...]:
    """The full attacks expected to clear a tower, by its markers."""
    ways = damage_ways(dice, defence)
    throws = sum(ways.values())
    hits = throws - ways.get(0, 0)
    table = [0]
    for markers in range(1, _TABULATED_MARKERS + 1):
        remaining = sum(
            count * table[max(markers - damage, 0)] for damage, count in ways.items() if damage
        )
        table.append((throws * ATTACK + remaining) // hits)
    return tuple(table)


def siege(state: TowersState, seat: int) -> int:
    """The full attacks expected to knock a seat out."""
    return attacks_to_clear(state.game, state.armies[seat - 1])


def attacks_to_clear(game: Towers, army: tuple[int, ...]) -> int:
    table = siege_table(game.dice, game.defence)
    per_marker = table[-1] - table[-2]
    return sum(
        table[min(markers, _TABULATED_MARKERS)] + per_marker * max(markers - _TABULATED_MARKERS, 0)
        for markers in army
    )


@cache
def reinforcing_limit(dice: int, defence: int) -> int:
    """The army above which a bot only attacks: small enough that attacks can still clear it."""
    damage = mean(damage_ways(dice, defence))
    return int(damage * damage * 2 / (3 * dice)) + int(damage)


def medium(state: TowersState, generator: Generator) -> Move:
    if state.phase == "choose":
        return state.game.splits[state.game.dice if _losing_the_race(state) else 0]
    if state.phase == "aim":
        # The weakest rival first, and its fullest tower, where the least damage is wasted.
        return best_of(
            state,
            state.moves(),
            lambda move: (-siege(state, move.places[0].seat), state.markers(move.places[0])),
            generator,
        )
    # A tower of one marker soaks up a whole attack, so all the rest go in the fullest.
    return max(state.moves(), key=lambda move: state.markers(move.places[0]))


def _losing_the_race(state: TowersState) -> bool:
    if not _may_reinforce(state):
        return False
    rivals = [seat for seat in range(1, state.game.players + 1) if seat != state.seat]
    return siege(state, state.seat) < max(siege(state, rival) for rival in rivals)


def _may_reinforce(state: TowersState) -> bool:
    game = state.game
    small = sum(state.armies[state.seat - 1]) <= reinforcing_limit(game.dice, game.defence)
    return small and (state.room is None or state.room >= game.dice)


def easy(state: TowersState, generator: Generator) -> Move:
    """Spreads its markers and its attacks about, and often spares a die to reinforce."""
    if state.game.players > 2:
        return _easy_in_a_crowd(state, generator)
    if state.phase != "choose":
        return any_of(state.moves(), generator)
    spares_a_die = _may_reinforce(state) and generator.randrange(EASY_REINFORCES_ONE_IN) == 0
    return state.game.splits[1 if spares_a_die else 0]


def _easy_in_a_crowd(state: TowersState, generator: Generator) -> Move:
    """Against several rivals, a bot that spreads its blows does worse than one that is random."""
    if state.phase == "choose":
        return state.game.splits[state.game.dice if _may_reinforce(state) else 0]
    if state.phase == "aim":
        moves = state.moves()
        return best_of(state, moves, lambda move: -siege(state, move.places[0].seat), generator)
    return any_of(state.moves(), generator)
