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
    ANY_SIX,
    FIRST_DIE,
    HALF_SWAPS,
    OWN,
    STOCKED,
    THIRD_SIX,
    Rules,
)
from torreon.solver.compiling import inlined, kernel

Cells: TypeAlias = NDArray[np.float32]
# Ours and theirs.
Both: TypeAlias = tuple[Cells, Cells]
# (us, first rival side, end rival side)
Strip: TypeAlias = tuple[int, int, int]

# Not a power of two, which would crowd a pair's slots into one set of the cache.
STRIP = 65
_PASSES = 4
# Once the best moves are found, these two slots are free for the values being settled.
_WAITING, _LAST_STEP = ANY_SIX, THIRD_SIX
# Steps this small are float32's rounding, and say nothing of where the values are heading.
_NOISE = 3e-7

pair_number = inlined(three_towers.pair_number)
# Numba mixes signed and unsigned integers into floats.
_signed = cast(Callable[[object], int], np.int64)


class Manner(NamedTuple):
    # With no leap, a table that starts as a bound stays one.
    longest_leap: float = 0.0
    # A strip whose latest change was smaller is skipped.
    least_change: float = 0.0


def new_scratch(rules: Rules) -> Both:
    """Room for the notes of both movers, each by [slot, place in the strip], on cache lines."""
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
    for slot in range(len(notes) // lanes.WIDTH):
        note(notes, slot, spread(0))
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
def _offer_swaps(rules: Rules, tables: Both, strip: Strip, notes: Both) -> None:
    """Notes, for both movers, the best exchange of tops between the two sides."""
    us, first, end = strip
    for ours in range(rules.starts[HALF_SWAPS, us], rules.starts[HALF_SWAPS, us + 1]):
        partners, new_us = rules.entries[ours, 1], _signed(rules.entries[ours, 2])
        for theirs in range(rules.starts[partners, first], rules.starts[partners, end]):
            place = _signed(rules.entries[theirs, 0]) - first
            new_them = _signed(rules.entries[theirs, 2])
            _offer(notes[0], ANY_SIX, place, load(tables[0], pair_number(new_us, new_them)))
            _offer(notes[1], ANY_SIX, place, load(tables[1], pair_number(new_them, new_us)))


@inlined
def _keep_legal(rules: Rules, mover: int, rival: int, place: int, notes: Cells) -> None:
    """Leaves under each die the best move that it allows, other than `pass` and `again`."""
    stocked = rules.quarry[rules.stone[mover] + rules.stone[rival]] == STOCKED
    won, last_chance = rules.complete[mover], rules.complete[rival]
    if won or last_chance or not stocked:
        for die in range(len(rules.others) if stocked and not won else len(rules.dice)):
            note(notes, (FIRST_DIE + die) * STRIP + place, spread(1 if won else 0))
    razing = lanes.on_third_six(recall(notes, THIRD_SIX * STRIP + place))
    with_six = better(razing, recall(notes, ANY_SIX * STRIP + place))
    for die in range(len(rules.others), len(rules.dice)):
        _offer(notes, FIRST_DIE + die, place, with_six)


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
def _leap(place: int, step: float, longest: float, notes: Both) -> None:
    """Goes at once to where steps that shrink at this rate would end (Aitken's method)."""
    last_step = lanes.without_runs(recall(notes[0], _LAST_STEP * STRIP + place))
    ratio = min(step / last_step, longest) if step * last_step > _NOISE**2 else 0.0
    leap = step * ratio / (1 - ratio)
    slot = _WAITING * STRIP + place
    note(notes[0], slot, plus_share(recall(notes[0], slot), leap, spread(1)))
    note(notes[1], slot, plus_share(recall(notes[1], slot), -leap, spread(1)))


@inlined
def _settle(rules: Rules, strip: Strip, notes: Both, longest_leap: float) -> None:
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
                _leap(place, step, longest_leap, notes)


@inlined
def _update_strip(
    rules: Rules, tables: Both, strip: Strip, notes: Both, longest_leap: float
) -> Lanes:
    us, first, end = strip
    for mover in range(2):
        _offer_moves(rules, tables[mover], strip, mover == 0, notes[mover])
    _offer_swaps(rules, tables, strip, notes)
    for them in range(first, end):
        place = them - first
        _keep_legal(rules, us, them, place, notes[0])
        _keep_legal(rules, them, us, place, notes[1])
        note(notes[0], _WAITING * STRIP + place, load(tables[0], pair_number(us, them)))
        note(notes[1], _WAITING * STRIP + place, load(tables[1], pair_number(them, us)))

    _settle(rules, strip, notes, longest_leap)

    change = spread(0)
    for waiter in range(2):
        for them in range(first, end):
            pair = pair_number(them, us) if waiter else pair_number(us, them)
            new = recall(notes[waiter], _WAITING * STRIP + them - first)
            change = better(change, lanes.distance(new, load(tables[waiter], pair)))
        for them in range(first, end):
            pair = pair_number(them, us) if waiter else pair_number(us, them)
            lanes.store(
                tables[waiter], pair, recall(notes[waiter], _WAITING * STRIP + them - first)
            )
    return change


@kernel
def update_rows(
    rules: Rules,
    tables: Both,
    first_side: int,
    rivals: NDArray[np.int64],
    changes: Cells,
    notes: Both,
    manner: Manner,
) -> float:
    """Updates sides against stretches of rivals, and gives the largest change.

    `changes` holds each strip's latest change, by [side - first_side, stretch]. The first table is
    used only where we wait, and the second only where they do. They may be the same one.
    """
    largest = 0.0
    for row in range(len(changes) - 1, -1, -1):
        us = first_side + row
        for stretch in range(len(rivals)):
            first, end = rivals[stretch, 0], min(rivals[stretch, 1], us + 1)
            if first < end and changes[row, stretch] >= manner.least_change:
                moved = _update_strip(rules, tables, (us, first, end), notes, manner.longest_leap)
                changes[row, stretch] = lanes.largest(moved)
                largest = max(largest, changes[row, stretch])
    return largest
