"""The inner loops of The Three Towers: bring pairs of sides up to date with their neighbours.

While both players pass or roll again the sides stay as they are. So a pair's 18 values, with
either side to move, are settled together, from one look at each move that leaves the pair.

The work goes by *strips*: one side, `us`, against a stretch of rival sides. Each step runs along
the whole strip, so that its loop is long, reads memory in order and waits for no earlier result.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from torreon.compiling import inlined, kernel
from torreon.games.three_towers.solver import lanes
from torreon.games.three_towers.solver import layout as three_towers
from torreon.games.three_towers.solver.lanes import (
    Lanes,
    better,
    load,
    note,
    plus_share,
    recall,
    spread,
)
from torreon.games.three_towers.solver.sides import (
    AGAINST,
    BLAST,
    FIRST_DIE,
    HALF_SWAPS,
    OVERDRAWN,
    OWN,
    RAZE,
    STOCKED,
    SWAP,
    Rules,
)
from torreon.solutions import DRAW

Cells: TypeAlias = NDArray[np.float32]
# Scratch memory for when we move, and for when they do.
Notes: TypeAlias = tuple[Cells, Cells]
# Our side, the first rival side, and the rival side after the last.
Strip: TypeAlias = tuple[int, int, int]
Strips: TypeAlias = NDArray[np.int32]

# Not a power of two, which would crowd a pair's slots into one set of the cache.
STRIP = 65
_PASSES = 4
# Once the best moves are found, these two slots are free for the values being settled.
_WAITING, _LAST_STEP = BLAST, RAZE
# Steps this small are float32's rounding, and say nothing of where the values are heading.
_NOISE = 3e-7

pair_number = inlined(three_towers.pair_number)
# Numba mixes signed and unsigned integers into floats.
_signed = cast(Callable[[object], int], np.int64)


class SweepOptions(NamedTuple):
    # A strip whose latest change was smaller than this is skipped.
    least_change: float
    # This is taken off the value of every swap.
    swap_toll: float
    # Extrapolation assumes that each step is at most this share of the one before.
    slowest_rate: float


def new_scratch(rules: Rules) -> Notes:
    """Allocates both movers' notes, each by [slot, place in the strip], on cache lines."""
    size = (FIRST_DIE + len(rules.dice)) * STRIP * lanes.WIDTH
    room = np.zeros(2 * size + lanes.WIDTH, np.float32)
    first = -room.ctypes.data // room.itemsize % lanes.WIDTH
    return room[first : first + size], room[first + size : first + 2 * size]


@inlined
def _offer(notes: Cells, slot: int, place: int, worth: Lanes) -> None:
    note(notes, slot * STRIP + place, better(worth, recall(notes, slot * STRIP + place)))


@inlined
def _offer_moves(rules: Rules, table: Cells, strip: Strip, we_move: bool, notes: Cells) -> None:
    """Notes the best of the moves that change one side only."""
    us, first, end = strip
    for slot in range(FIRST_DIE + len(rules.dice)):
        for place in range(end - first):
            note(notes, slot * STRIP + place, spread(0))
    on_us, on_them = (OWN, AGAINST) if we_move else (AGAINST, OWN)
    for move in range(rules.starts[on_us, us], rules.starts[on_us, us + 1]):
        slot, new_us = _signed(rules.entries[move, 1]), _signed(rules.entries[move, 2])
        for them in range(first, end):
            pair = pair_number(new_us, them) if we_move else pair_number(them, new_us)
            _offer(notes, slot, them - first, load(table, pair))
    for move in range(rules.starts[on_them, first], rules.starts[on_them, end]):
        slot, new_them = _signed(rules.entries[move, 1]), _signed(rules.entries[move, 2])
        pair = pair_number(us, new_them) if we_move else pair_number(new_them, us)
        _offer(notes, slot, _signed(rules.entries[move, 0]) - first, load(table, pair))


@inlined
def _offer_swaps(rules: Rules, table: Cells, strip: Strip, notes: Notes) -> None:
    """Notes, for both movers, the best exchange of tops between the two sides."""
    us, first, end = strip
    for ours in range(rules.starts[HALF_SWAPS, us], rules.starts[HALF_SWAPS, us + 1]):
        partners, new_us = rules.entries[ours, 1], _signed(rules.entries[ours, 2])
        for theirs in range(rules.starts[partners, first], rules.starts[partners, end]):
            place = _signed(rules.entries[theirs, 0]) - first
            new_them = _signed(rules.entries[theirs, 2])
            _offer(notes[0], SWAP, place, load(table, pair_number(new_us, new_them)))
            _offer(notes[1], SWAP, place, load(table, pair_number(new_them, new_us)))


@inlined
def _keep_legal(
    rules: Rules, mover: int, rival: int, place: int, notes: Cells, toll: float
) -> None:
    """Leaves under each die the best move that it allows, other than `pass` and `again`."""
    stocked = rules.quarry[rules.stone[mover] + rules.stone[rival]] == STOCKED
    won, last_chance = rules.complete[mover], rules.complete[rival]
    if won or last_chance or not stocked:
        for die in range(len(rules.others) if stocked and not won else len(rules.dice)):
            note(notes, (FIRST_DIE + die) * STRIP + place, spread(1 if won else 0))
    razing = lanes.on_third_six(recall(notes, RAZE * STRIP + place))
    swapping = plus_share(recall(notes, SWAP * STRIP + place), -toll, spread(1))
    with_six = better(better(razing, swapping), recall(notes, BLAST * STRIP + place))
    for die in range(len(rules.others), len(rules.dice)):
        _offer(notes, FIRST_DIE + die, place, with_six)


@inlined
def _best_exit(rules: Rules, stone: int, place: int, notes: Cells) -> float:
    """Returns the value of the best move that the mover can wait for, other than a pass.

    The mover can wait for any die and any run of its own, but not for a run of the rival's.
    """
    with_others = with_six = spread(0)
    for die in range(len(rules.dice)):
        if rules.odds[stone, die] > 0:
            worth = recall(notes, (FIRST_DIE + die) * STRIP + place)
            if die < len(rules.others):
                with_others = better(with_others, worth)
            else:
                with_six = better(with_six, worth)
    best: float = max(lanes.without_runs(with_others), lanes.largest_without_rival_run(with_six))
    return best


@inlined
def _start_values(rules: Rules, table: Cells, us: int, them: int, place: int, notes: Notes) -> None:
    """Notes the values from which a pair is settled: its latest ones, unless it is a standoff.

    In a standoff each player would rather pass than make any move that the other could wait for.
    Every value between their best moves then repeats itself, and the right one is nearest a draw.
    """
    stone, slot = _signed(rules.stone[us] + rules.stone[them]), _WAITING * STRIP + place
    least = _best_exit(rules, stone, place, notes[0])
    most = 1 - _best_exit(rules, stone, place, notes[1])
    if least <= most:
        ours = min(max(least, DRAW), most)
        note(notes[0], slot, spread(ours))
        note(notes[1], slot, spread(1 - ours))
    else:
        note(notes[0], slot, load(table, pair_number(us, them)))
        note(notes[1], slot, load(table, pair_number(them, us)))


@inlined
def _turn(rules: Rules, stone: int, place: int, movers: Cells, rivals: Cells) -> None:
    """Works out what the waiting rival has, from the mover's notes."""
    passing = recall(movers, _WAITING * STRIP + place)
    staying = better(passing, lanes.for_rival(recall(rivals, _WAITING * STRIP + place)))
    after_others = after_six = spread(0)
    for die in range(len(rules.others)):
        best = better(recall(movers, (FIRST_DIE + die) * STRIP + place), passing)
        after_others = plus_share(after_others, rules.odds[stone, die], best)
    for die in range(len(rules.others), len(rules.dice)):
        best = better(recall(movers, (FIRST_DIE + die) * STRIP + place), staying)
        after_six = plus_share(after_six, rules.odds[stone, die], best)
    waiting = lanes.for_rival(lanes.before_roll(after_others, after_six))
    note(rivals, _WAITING * STRIP + place, waiting)


@inlined
def _leap(place: int, step: float, slowest_rate: float, notes: Notes) -> None:
    """Goes at once to where steps that shrink at this rate would end (Aitken's method)."""
    last_step = lanes.without_runs(recall(notes[0], _LAST_STEP * STRIP + place))
    ratio = min(step / last_step, slowest_rate) if step * last_step > _NOISE**2 else 0.0
    leap = step * ratio / (1 - ratio)
    slot = _WAITING * STRIP + place
    note(notes[0], slot, plus_share(recall(notes[0], slot), leap, spread(1)))
    note(notes[1], slot, plus_share(recall(notes[1], slot), -leap, spread(1)))


@inlined
def _settle(rules: Rules, strip: Strip, slowest_rate: float, notes: Notes) -> None:
    us, first, end = strip
    for done in range(_PASSES):
        for place in range(end - first):
            stone = _signed(rules.stone[us] + rules.stone[first + place])
            _turn(rules, stone, place, notes[0], notes[1])
        for place in range(end - first):
            stone = _signed(rules.stone[us] + rules.stone[first + place])
            before = lanes.without_runs(recall(notes[0], _WAITING * STRIP + place))
            _turn(rules, stone, place, notes[1], notes[0])
            step = lanes.without_runs(recall(notes[0], _WAITING * STRIP + place)) - before
            if done == 0:
                note(notes[0], _LAST_STEP * STRIP + place, spread(step))
            elif done == 1:
                _leap(place, step, slowest_rate, notes)


@inlined
def _update_strip(
    rules: Rules, table: Cells, strip: Strip, notes: Notes, options: SweepOptions
) -> Lanes:
    us, first, end = strip
    for mover in range(2):
        _offer_moves(rules, table, strip, mover == 0, notes[mover])
    _offer_swaps(rules, table, strip, notes)
    for them in range(first, end):
        _keep_legal(rules, us, them, them - first, notes[0], options.swap_toll)
        _keep_legal(rules, them, us, them - first, notes[1], options.swap_toll)
        _start_values(rules, table, us, them, them - first, notes)

    _settle(rules, strip, options.slowest_rate, notes)

    change = spread(0)
    for waiter in range(2):
        for them in range(first, end):
            pair = pair_number(them, us) if waiter else pair_number(us, them)
            new = recall(notes[waiter], _WAITING * STRIP + them - first)
            change = better(change, lanes.distance(new, load(table, pair)))
        for them in range(first, end):
            pair = pair_number(them, us) if waiter else pair_number(us, them)
            lanes.store(table, pair, recall(notes[waiter], _WAITING * STRIP + them - first))
    return change


@kernel
def update_strips(
    rules: Rules, table: Cells, strips: Strips, changes: Cells, notes: Notes, options: SweepOptions
) -> float:
    """Updates the strips in order, notes each one's change, and returns the largest."""
    largest = 0.0
    for row in range(len(strips)):
        if changes[row] >= options.least_change:
            strip = _signed(strips[row, 0]), _signed(strips[row, 1]), _signed(strips[row, 2])
            moved = _update_strip(rules, table, strip, notes, options)
            changes[row] = lanes.largest(moved)
            largest = max(largest, changes[row])
    return largest


@kernel
def find_idle_pairs(rules: Rules, table: Cells, strips: Strips, worth: float, found: Strips) -> int:
    """Finds the pairs in which it is worth less than `worth` to be the one to roll.

    Each is written into `found` as a strip of one pair. Returns their number.
    """
    count = 0
    for row in range(len(strips)):
        us = _signed(strips[row, 0])
        for them in range(_signed(strips[row, 1]), _signed(strips[row, 2])):
            possible = rules.quarry[rules.stone[us] + rules.stone[them]] != OVERDRAWN
            if possible and not (rules.complete[us] or rules.complete[them]):
                we_wait = lanes.without_runs(load(table, pair_number(us, them)))
                we_roll = 1 - lanes.without_runs(load(table, pair_number(them, us)))
                if we_roll - we_wait < worth:
                    found[count, 0], found[count, 1], found[count, 2] = us, them, them + 1
                    count += 1
    return count
