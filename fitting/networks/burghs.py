"""The network's inputs that describe towers, compiled for the playouts' towns."""

from itertools import combinations_with_replacement

import numpy as np

from fitting.networks.judging import compile_in_place, compiled, put
from torreon.bots.hard.odds import ONE
from torreon.engine.steps import Die
from torreon.games.three_towers.bots.inputs import (
    TOLD_APART,
    TOWER_INPUTS,
    Inputs,
    shared,
    standing,
)
from torreon.games.three_towers.bots.solitaire import roughly
from torreon.games.three_towers.playout.tower import (
    EMPTY,
    RED,
    YELLOW,
    colour_of,
    level_of,
    lowered,
    top_die,
    top_value,
)
from torreon.games.three_towers.rules.tower import Tower
from torreon.playout.outcome import blank

_STAGES, _STAGE_INPUTS, _PLOTS, _SLOTS = (7, 22), 11, 8, 1 << 14
_SECURED = 5

FACTS = np.dtype(
    [
        ("settings", np.int64, 16),
        # By a tower's height and top value.
        ("stage", np.int64, (*_STAGES, _STAGE_INPUTS)),
        ("alone", np.int64, _STAGES),
        ("delay", np.int64, _STAGES),
        ("key", np.int64, _STAGES),
        # The rolls to finish some stages together, in a hash table by the sum of their keys.
        ("together", np.int64),
        ("keys", np.int64, _SLOTS),
        ("rolls", np.int64, _SLOTS),
        # Room to work in.
        ("rows", np.int64, (_PLOTS, TOWER_INPUTS)),
        ("sorted", np.int64, _PLOTS),
        ("counted", np.int64, _PLOTS),
    ]
)

compile_in_place(standing, shared, roughly)


def facts_of(game):
    facts, inputs = blank(FACTS), Inputs(game)
    solitaire, keys, random = inputs.solitaire, {None: 0}, np.random.default_rng(0)
    facts["settings"], facts["together"] = inputs.settings, solitaire.together
    for level, top in np.ndindex(game.height + 1, game.masonry.highest + 1):
        if level and top < game.masonry.lowest + level - 1:
            continue
        tower = Tower(game.masonry, (Die(top),) * level)
        stage, facts["delay"][level, top] = solitaire.stage(tower)
        facts["key"][level, top] = keys.setdefault(stage, int(random.integers(1, 1 << 56)))
        facts["stage"][level, top] = inputs.stage(tower)
        facts["alone"][level, top] = solitaire.rolls_alone(tower)
    for count in range(1, game.towers + 1 if solitaire.together else 0):
        for stages in combinations_with_replacement(sorted(filter(None, keys)), count):
            slot = key = sum(keys[stage] for stage in stages)
            while facts["keys"][slot % _SLOTS]:
                slot += 1
            facts["keys"][slot % _SLOTS] = key
            facts["rolls"][slot % _SLOTS] = solitaire.finish(stages)
    return facts


@compiled
def seat_inputs(inputs, town, facts, seat, wait, run):
    """Fills in `inputs`, and returns how many they are."""
    _sort_towers(town, facts, seat)
    rolls = blasted = _rolls(town, facts, 0, facts.sorted[0])
    razed = unsecured = dice_needed = 0
    for column in range(town.goal):
        tower = facts.sorted[column]
        if _is_open(facts, tower):
            blasted = max(blasted, _rolls(town, facts, column, lowered(tower)))
        razed = max(razed, _rolls(town, facts, column, EMPTY))
        unsecured += facts.rows[column, _SECURED] == 0
        dice_needed += town.height - level_of(tower)
    outlook = (rolls, blasted, razed, unsecured, dice_needed)
    start = put(inputs, 0, standing(outlook, wait, run, town.players, town.sides))
    start = put(inputs, start, facts.settings)
    end = start + (TOLD_APART + 2) * TOWER_INPUTS
    inputs[start:end] = 0
    for column in range(min(town.goal + 1, town.plots)):
        slot = TOLD_APART + 1 if column == town.goal else min(town.goal - 1 - column, TOLD_APART)
        for index in range(TOWER_INPUTS):
            inputs[start + slot * TOWER_INPUTS + index] += facts.rows[column, index]
    return end


@compiled
def _sort_towers(town, facts, seat):
    """Sets `facts.sorted` to a seat's towers in the order of their inputs, `facts.rows`."""
    rows, towers = facts.rows, facts.sorted
    for column in range(town.plots):
        towers[column] = town.towers[seat * town.plots + column]
        _tower_inputs(rows[column], town, facts, towers[column])
        for at in range(column, 0, -1):
            if not _is_before(rows[at], rows[at - 1]):
                break
            towers[at], towers[at - 1] = towers[at - 1], towers[at]
            for index in range(TOWER_INPUTS):
                rows[at, index], rows[at - 1, index] = rows[at - 1, index], rows[at, index]


@compiled
def _is_before(first, second):
    for index in range(TOWER_INPUTS):
        if first[index] != second[index]:
            return first[index] < second[index]
    return False


@compiled
def _is_open(facts, tower):
    return tower != EMPTY and facts.stage[level_of(tower), top_value(tower), _SECURED] == 0


@compiled
def _alone(facts, tower):
    return facts.stage[level_of(tower), top_value(tower), 0]


@compiled
def _tower_inputs(row, town, facts, tower):
    row[:] = 0
    put(row, 0, facts.stage[level_of(tower), top_value(tower)])
    if _is_open(facts, tower):
        below, colour = lowered(tower), colour_of(top_die(tower))
        under = (
            _alone(facts, below),
            _alone(facts, EMPTY if below == EMPTY else lowered(below)),
            ONE * top_value(below) // town.sides,
            ONE * (top_value(tower) - 1 > top_value(below)),
            ONE * (colour == YELLOW),
            ONE * (colour == RED),
        )
        put(row, _STAGE_INPUTS, under)


@compiled
def _rolls(town, facts, changed, replacement):
    """The rolls that `facts.sorted` needs once one of its towers is replaced."""
    towers = facts.counted
    for column in range(town.plots):
        towers[column] = replacement if column == changed else facts.sorted[column]
        for at in range(column, 0, -1):
            if _alone(facts, towers[at]) < _alone(facts, towers[at - 1]):
                towers[at], towers[at - 1] = towers[at - 1], towers[at]
    key = delay = total = squares = 0
    for tower in towers[: town.goal]:
        stage = level_of(tower), top_value(tower)
        key += facts.key[stage]
        delay += facts.delay[stage]
        total += facts.alone[stage]
        squares += facts.alone[stage] ** 2
    if not facts.together:
        return roughly(total, squares)
    slot = key
    while facts.keys[slot % _SLOTS] != key:
        slot += 1
    return facts.rolls[slot % _SLOTS] + delay
