"""The moves of The Three Towers as arrays: which side each move turns a side into."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from torreon.engine import Die
from torreon.engine.steps import GREEN
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.moves import OWN_TOWERS_IN_SWAP
from torreon.games.three_towers.rules.tower import Tower, Town
from torreon.games.three_towers.solver.layout import ThreeTowersLayout, kinds_of_die

Side: TypeAlias = tuple[Tower, ...]
# A move, as (where its worth is noted, the side that it leaves).
Entry: TypeAlias = tuple[int, Side]

# A side's lists: its owner's moves, the rival's moves on it, and its halves of swaps with the
# rival. Those halves are listed again by the die given and the die taken, from FIRST_TRADE on.
OWN, AGAINST, HALF_SWAPS, FIRST_TRADE = range(4)
# A move's worth is noted under the rolls that allow it. Builds and caps have a slot for each die.
BLAST, RAZE, SWAP, FIRST_DIE = range(4)
# What a pair of sides leaves in the quarry.
OVERDRAWN, BORROWING, STOCKED = range(3)


class Rules(NamedTuple):
    # A side's list is rows starts[LIST, side] to starts[LIST, side + 1] of `entries`, each (side,
    # slot, new side). In place of a slot, half a swap names the list of its possible other halves.
    starts: NDArray[np.uint32]
    entries: NDArray[np.uint32]
    complete: NDArray[np.bool_]
    # The sum of two sides' stone is a row of `quarry` and of `odds`, the chance of each die.
    stone: NDArray[np.uint32]
    quarry: NDArray[np.uint8]
    odds: NDArray[np.float32]
    # The values of all the dice, and of those that are no six. Numba takes a tuple's length for
    # a constant, so loops over the dice are unrolled, at the price of compiling for each die.
    dice: tuple[int, ...]
    others: tuple[int, ...]


def tabulate(game: ThreeTowers, layout: ThreeTowersLayout) -> Rules:
    dice = kinds_of_die(game)
    trades = {trade: number for number, trade in enumerate(product(dice, dice), FIRST_TRADE)}
    lists = [set[tuple[int, int, int]]() for _ in range(FIRST_TRADE + len(trades))]
    for number, side in enumerate(layout.sides):
        for name, moves in (OWN, _own_moves(game, side, dice)), (AGAINST, _attacks(game, side)):
            found = ((number, slot, layout.side_number(after)) for slot, after in moves)
            # A swap that leaves the side as it was is the same as a pass.
            lists[name].update(entry for entry in found if entry[2] != number)
        for given, taken, after in _half_swaps(game, side, dice):
            half = number, trades[taken, given], layout.side_number(after)
            lists[HALF_SWAPS].add(half)
            lists[trades[given, taken]].add(half)

    starts, entries = [], list[tuple[int, int, int]]()
    for listed in map(sorted, lists):
        owners = [entry[0] for entry in listed]
        starts.append(len(entries) + np.searchsorted(owners, np.arange(len(layout.sides) + 1)))
        entries += listed
    finished = np.array([sum(tower.finished for tower in side) for side in layout.sides])
    return Rules(
        np.array(starts, np.uint32),
        np.array(entries, np.uint32),
        finished >= game.towers,
        *_quarries(game, layout, dice),
        dice=tuple(die.value for die in dice),
        others=tuple(die.value for die in dice if die.value < game.sides),
    )


def _with(side: Side, old: Tower, new: Tower) -> Side:
    plot = side.index(old)
    return (*side[:plot], new, *side[plot + 1 :])


def _takes(tower: Tower, die: Die) -> bool:
    return die.value in tower.replaces and die.value != tower.top


def _own_moves(game: ThreeTowers, side: Side, dice: list[Die]) -> Iterator[Entry]:
    for tower, (slot, die) in product(side, enumerate(dice, FIRST_DIE)):
        if die.value in tower.builds:
            yield slot, _with(side, tower, tower.raised(die))
        if die.value >= game.sides and _takes(tower, die):
            yield slot, _with(side, tower, tower.topped(die))
    yield from _swaps_within(side)


def _attacks(game: ThreeTowers, side: Side) -> Iterator[Entry]:
    for tower in side:
        if tower.dice:
            yield RAZE, _with(side, tower, game.empty_plot)
        if tower.dice and not tower.secured:
            yield BLAST, _with(side, tower, tower.lowered)
    if OWN_TOWERS_IN_SWAP[game.swap] == 0:
        yield from _swaps_within(side)


def _swaps_within(side: Side) -> Iterator[Entry]:
    for first, second in combinations([tower for tower in side if tower.replaces], 2):
        if _takes(first, second.dice[-1]) and _takes(second, first.dice[-1]):
            halfway = _with(side, first, first.topped(second.dice[-1]))
            yield SWAP, _with(halfway, second, second.topped(first.dice[-1]))


def _half_swaps(game: ThreeTowers, side: Side, dice: list[Die]) -> Iterator[tuple[Die, Die, Side]]:
    if OWN_TOWERS_IN_SWAP[game.swap] < 2:
        for tower, die in product(side, dice):
            if _takes(tower, die):
                yield tower.dice[-1], die, _with(side, tower, tower.topped(die))


def _quarries(
    game: ThreeTowers, layout: ThreeTowersLayout, dice: list[Die]
) -> tuple[NDArray[np.uint32], NDArray[np.uint8], NDArray[np.float32]]:
    """Counts the dice of each colour as the digits of one number, so that sides can be added."""
    base = 2 * game.plots * game.height + 1
    digit = {colour: base**place for place, colour in enumerate(game.bag)}
    stone = [
        sum(digit[die.colour] for tower in side for die in tower.dice) for side in layout.sides
    ]

    quarry = np.full(base ** len(digit), OVERDRAWN, np.uint8)
    odds = np.zeros((len(quarry), len(dice)), np.float32)
    for used in range(len(quarry)):
        left = {colour: game.bag[colour] - used // digit[colour] % base for colour in digit}
        if min(left.values()) < 0:
            continue
        borrowing = Town((), left, ()).borrowing
        quarry[used] = BORROWING if borrowing else STOCKED
        drawable = {GREEN: 1} if borrowing else left
        outcomes = sum(drawable.values()) * game.sides
        odds[used] = [drawable.get(die.colour, 0) / outcomes for die in dice]
    return np.array(stone, np.uint32), quarry, odds
