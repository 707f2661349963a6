"""`gentle`, `easy` and `medium` for Towers."""

from fractions import Fraction
from functools import cache

from torreon.bots.base import any_of, best_of
from torreon.bots.generator import Generator
from torreon.engine import Move
from torreon.games.towers.rules import Towers, TowersState
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways, mean

# Attacks to clear a tower are counted in thousandths.
ATTACK = 1000
_TABULATED_MARKERS = 60
EASY_REINFORCES_ONE_IN = 2
_CLEARED_ONE_IN = 4


@cache
def siege_table(dice: int, defence: int) -> tuple[int, ...]:
    """Returns the full attacks expected to clear a tower, by its markers."""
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
    """Returns the full attacks expected to knock a seat out."""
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
    """Returns the largest army that one attack in four would clear. Above it, bots only attack."""
    ways = damage_ways(dice, defence)
    return max(damage for damage in ways if chance_of_at_least(ways, damage) * _CLEARED_ONE_IN >= 1)


@cache
def split_table(dice: int, defence: int) -> tuple[tuple[int, ...], ...]:
    """Tabulates the dice to reinforce with, by the most to spare and the markers under attack.

    The split is the one that gains most in the race: the attacks that the new markers will stand,
    and those that the other dice save.
    """
    table = siege_table(dice, defence)

    def gain(spared: int, markers: int) -> Fraction:
        ways = damage_ways(dice - spared, defence)
        left = sum(count * table[max(markers - damage, 0)] for damage, count in ways.items())
        built = mean(gain_ways(spared)) * (table[-1] - table[-2])
        return built - Fraction(left, sum(ways.values()))

    gains = [[gain(spared, markers) for spared in range(dice + 1)] for markers in range(len(table))]
    return tuple(
        tuple(row.index(max(row[: most + 1])) for row in gains) for most in range(dice + 1)
    )


def medium(state: TowersState, generator: Generator) -> Move:
    if state.phase == "choose":
        return state.game.splits[_medium_split(state)]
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


def _medium_split(state: TowersState) -> int:
    """Chooses `medium`'s split. It gives up the attack altogether only while it is behind."""
    if not _is_small(state):
        return 0
    game = state.game
    rivals = [
        (siege(state, seat), -max(army))
        for seat, army in enumerate(state.armies, 1)
        if seat != state.seat and any(army)
    ]
    behind = siege(state, state.seat) < max(rivals)[0]
    most = game.dice if behind else game.dice - 1
    if state.room is not None:
        most = min(most, state.room)
    under_attack = min(-min(rivals)[1], _TABULATED_MARKERS)
    return split_table(game.dice, game.defence)[most][under_attack]


def _is_small(state: TowersState) -> bool:
    game, armies = state.game, [sum(army) for army in state.armies]
    own, limit = armies.pop(state.seat - 1), reinforcing_limit(game.dice, game.defence)
    if game.players > 2:
        # In a crowd some rivals hoard while others are fought, and wearing them down takes long.
        hoard = max(armies) - max(game.markers, 2 * limit)
        limit += min(max(hoard, 0) // 2, 2 * limit)
    return own <= limit


def _may_reinforce(state: TowersState) -> bool:
    return _is_small(state) and (state.room is None or state.room >= state.game.dice)


def easy(state: TowersState, generator: Generator) -> Move:
    """Spreads its markers and its attacks about, and often spares a die to reinforce."""
    if state.game.players > 2:
        return _easy_in_a_crowd(state, generator)
    if state.phase != "choose":
        return any_of(state.moves(), generator)
    spares_a_die = _may_reinforce(state) and generator.randrange(EASY_REINFORCES_ONE_IN) == 0
    return state.game.splits[1 if spares_a_die else 0]


def _easy_in_a_crowd(state: TowersState, generator: Generator) -> Move:
    """Attacks the weakest rival, since spreading attacks over several is worse than random play."""
    if state.phase == "choose":
        return state.game.splits[state.game.dice if _may_reinforce(state) else 0]
    if state.phase == "aim":
        moves = state.moves()
        return best_of(state, moves, lambda move: -siege(state, move.places[0].seat), generator)
    return any_of(state.moves(), generator)


ALL_OUT_ONE_IN = 4
MOST_GAIN = 2
_ANY_ARMY = 1 << 40


@cache
def sparing_limit(dice: int, defence: int) -> int:
    """Returns the largest army with which `gentle` still spares a die to reinforce.

    Where attacks are weak there must be a limit, or play would not end.
    """
    if dice == 1:
        return 0
    return (
        _ANY_ARMY if mean(damage_ways(dice - 1, defence)) > 1 else reinforcing_limit(dice, defence)
    )


def gentle(state: TowersState, generator: Generator) -> Move:
    """Loses by caution: it mostly keeps a die back from its attack."""
    if state.phase != "choose":
        return any_of(state.moves(), generator)
    game = state.game
    small = sum(state.armies[state.seat - 1]) <= sparing_limit(game.dice, game.defence)
    has_room = state.room is None or state.room >= MOST_GAIN
    spares_a_die = small and has_room and generator.randrange(ALL_OUT_ONE_IN) != 0
    return game.splits[1 if spares_a_die else 0]
