"""The rules of The Three Towers, on a town that changes in place.

A move is one integer: its verb, its plot, and the other plot of a swap.
"""

from torreon.compiling import inlined
from torreon.games.three_towers.playout.tower import (
    EMPTY,
    GREEN,
    RED,
    YELLOW,
    colour_of,
    level_of,
    lowered,
    make_die,
    raised,
    second_value,
    top_die,
    top_value,
    topped,
    value_of,
)
from torreon.playout.outcome import Struct
from torreon.playout.watching import throw

BUILD, CAP, SWAP, BLAST, RAZE, AGAIN, PASS = range(7)
RAZING_RUN = 3
VERB_BITS, PLOT_BITS = 3, 6


@inlined
def verb_of(move: int) -> int:
    return move & (1 << VERB_BITS) - 1


@inlined
def plots_of(move: int) -> tuple[int, int]:
    return move >> VERB_BITS & (1 << PLOT_BITS) - 1, move >> VERB_BITS + PLOT_BITS


@inlined
def start(town: Struct) -> None:
    for colour in range(3):
        town.quarry[colour] = town.bag[colour]
    town.seat, town.hand, town.complete = town.first_seat, town.first_hand, 0
    for seat in range(town.players):
        town.runs[seat] = town.first_runs[seat]
        town.built[seat] = town.finished[seat] = 0
        for plot in range(seat * town.plots, (seat + 1) * town.plots):
            tower = town.first_towers[plot]
            _set_tower(town, plot, tower)
            town.built[seat] += level_of(tower)
            town.finished[seat] += level_of(tower) == town.height
            while tower != EMPTY:
                town.quarry[colour_of(top_die(tower))] -= 1
                tower = lowered(tower)
        town.complete += town.finished[seat] >= town.goal


@inlined
def borrowing(town: Struct) -> bool:
    return bool(town.quarry[GREEN] + town.quarry[RED] == 0)


@inlined
def roll(town: Struct, watch: Struct) -> None:
    colour = GREEN
    if town.zombie and not borrowing(town):
        yellow, green = town.quarry[YELLOW], town.quarry[GREEN]
        drawn = throw(watch, yellow + green + town.quarry[RED])
        colour = (drawn >= yellow) + (drawn >= yellow + green)
    value = 1 + throw(watch, town.sides) + colour - GREEN
    town.hand = make_die(value, colour)
    town.runs[town.seat] = town.runs[town.seat] + 1 if value >= town.sides else 0


@inlined
def list_moves(town: Struct) -> None:
    """Lists the legal moves, in the same order as `rules/moves.py`."""
    value = value_of(town.hand)
    six = value >= town.sides
    count = 0
    if not borrowing(town) and (six or not town.complete):
        for plot in range(town.seat * town.plots, (town.seat + 1) * town.plots):
            count = _offer(town, count, town.builds[plot] >> value, BUILD, plot, plot)
    if six:
        count = _list_powers(town, count, value)
    town.moves[count] = PASS
    town.move_count = count + 1


@inlined
def _offer(town: Struct, count: int, legal: int, verb: int, plot: int, other: int) -> int:
    """Lists a move if the lowest bit of `legal` is set, and returns the new count."""
    # Writing it either way saves a branch that the processor could not predict.
    town.moves[count] = verb | plot << VERB_BITS | other << VERB_BITS + PLOT_BITS
    return count + (legal & 1)


@inlined
def _list_powers(town: Struct, count: int, value: int) -> int:
    plots, seat = town.players * town.plots, town.seat
    if not borrowing(town):
        for plot in range(seat * town.plots, (seat + 1) * town.plots):
            count = _offer(town, count, town.replaces[plot] >> value, CAP, plot, plot)
    for plot in range(plots):
        top, replaces = top_value(town.towers[plot]), town.replaces[plot]
        own_needed = town.own_in_swap - (town.owner[plot] == seat)
        for other in range(plot + 1, plots):
            holds = (replaces >> top_value(town.towers[other])) & (town.replaces[other] >> top)
            allowed = (town.owner[other] == seat) >= own_needed
            count = _offer(town, count, holds & allowed, SWAP, plot, other)
    for plot in range(plots):
        exposed = (town.owner[plot] != seat) & _is_open(town, town.towers[plot])
        count = _offer(town, count, exposed, BLAST, plot, plot)
    if town.runs[seat] == RAZING_RUN:
        for plot in range(plots):
            exposed = (town.owner[plot] != seat) & (town.towers[plot] != EMPTY)
            count = _offer(town, count, exposed, RAZE, plot, plot)
    town.moves[count] = AGAIN
    return count + 1


@inlined
def _is_open(town: Struct, tower: int) -> bool:
    secured = (level_of(tower) == town.height) & (top_value(tower) >= town.sides)
    return bool((tower != EMPTY) & ~secured)


@inlined
def _set_tower(town: Struct, plot: int, tower: int) -> None:
    level, top = level_of(tower), top_value(tower)
    town.towers[plot] = tower
    town.builds[plot] = town.builds_on[level, top]
    replaces = town.replaces_over[level, second_value(tower)] & ~(1 << top)
    town.replaces[plot] = replaces * _is_open(town, tower)


@inlined
def towers_after(town: Struct, move: int) -> tuple[int, int]:
    """Returns the towers that a move leaves on its two plots, which differ only in a swap."""
    verb = verb_of(move)
    plot, other = plots_of(move)
    first, second = town.towers[plot], town.towers[other]
    if verb == SWAP:
        return topped(first, top_die(second)), topped(second, top_die(first))
    if verb == BUILD:
        first = raised(first, town.hand)
    elif verb == CAP:
        first = topped(first, town.hand)
    elif verb == BLAST:
        first = lowered(first)
    elif verb == RAZE:
        first = EMPTY
    return first, first


@inlined
def make_move(town: Struct, move: int) -> None:
    verb = verb_of(move)
    plot, other = plots_of(move)
    if verb == SWAP:
        first, second = towers_after(town, move)
        _set_tower(town, plot, first)
        _set_tower(town, other, second)
    elif verb == BUILD:
        _put_hand(town, plot)
    elif verb == CAP:
        _take_top(town, plot)
        _put_hand(town, plot)
    elif verb == BLAST:
        _take_top(town, plot)
    elif verb == RAZE:
        while town.towers[plot] != EMPTY:
            _take_top(town, plot)
    if town.runs[town.seat] == RAZING_RUN:
        town.runs[town.seat] = 0
    if verb != AGAIN:
        town.seat = 0 if town.seat + 1 == town.players else town.seat + 1


@inlined
def _take_top(town: Struct, plot: int) -> None:
    tower, owner = town.towers[plot], town.owner[plot]
    if level_of(tower) == town.height:
        town.complete -= town.finished[owner] == town.goal
        town.finished[owner] -= 1
    _set_tower(town, plot, lowered(tower))
    town.quarry[colour_of(top_die(tower))] += 1
    town.built[owner] -= 1


@inlined
def _put_hand(town: Struct, plot: int) -> None:
    tower = raised(town.towers[plot], town.hand)
    _set_tower(town, plot, tower)
    town.quarry[colour_of(town.hand)] -= 1
    town.built[town.seat] += 1
    if level_of(tower) == town.height:
        town.finished[town.seat] += 1
        town.complete += town.finished[town.seat] == town.goal
