"""The one record that holds a variant, a position and the bots' weights."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from torreon.engine.steps import COLOUR_BONUS, Die
from torreon.games.three_towers.bots import FAVOURITE_VERBS
from torreon.games.three_towers.bots import simple as bots
from torreon.games.three_towers.playout.tower import pack_die, pack_tower
from torreon.games.three_towers.rules import ThreeTowersState
from torreon.games.three_towers.rules.moves import OWN_TOWERS_IN_SWAP, VERBS
from torreon.games.three_towers.rules.tower import Masonry, Tower
from torreon.playout.outcome import Struct, blank

_SEATS, _LEVELS, _VALUES, _VERBS = 6, 7, 22, 7
_PLOTS = _SEATS * 8
_MOVES = _PLOTS * (_PLOTS - 1) // 2 + 2 * _PLOTS + 2

NO_HAND = -1

TOWN = np.dtype(
    [
        # The settings.
        ("players", np.int64),
        ("sides", np.int64),
        ("height", np.int64),
        ("goal", np.int64),
        ("plots", np.int64),
        ("zombie", np.int64),
        ("own_in_swap", np.int64),
        ("bag", np.int64, 3),
        # A bit for each value that may go on a top die, or replace the top die over another.
        ("builds_on", np.int64, (_LEVELS, _VALUES)),
        ("replaces_over", np.int64, (_LEVELS, _VALUES)),
        ("owner", np.int64, _PLOTS),
        # Where every game begins.
        ("first_towers", np.int64, _PLOTS),
        ("first_seat", np.int64),
        ("first_runs", np.int64, _SEATS),
        ("first_hand", np.int64),
        # The position, and totals that follow from it.
        ("towers", np.int64, _PLOTS),
        ("builds", np.int64, _PLOTS),
        ("replaces", np.int64, _PLOTS),
        ("seat", np.int64),
        ("runs", np.int64, _SEATS),
        ("hand", np.int64),
        ("quarry", np.int64, 3),
        ("built", np.int64, _SEATS),
        ("finished", np.int64, _SEATS),
        ("complete", np.int64),
        ("moves", np.int64, _MOVES),
        ("move_count", np.int64),
        # The bots' weights, from `bots/simple.py`, and their scratch space.
        ("worth", np.int64, (_LEVELS, _VALUES)),
        ("complete_worth", np.int64),
        ("blocked_worth", np.int64),
        ("another_roll", np.int64),
        ("stone_freed", np.int64),
        ("sharp_one_in", np.int64),
        ("favourite_verbs", np.int64, _VERBS),
        ("burgh_worths", np.int64, _SEATS),
        ("ranking", np.int64, 8),
    ]
)


def prepare(start: ThreeTowersState) -> Struct:
    game, town = start.game, blank(TOWN)
    _note_start(town, start)
    for name in ("players", "sides", "height", "plots", "zombie"):
        town[name] = game.settings[name]
    town["goal"] = game.towers
    town["own_in_swap"] = OWN_TOWERS_IN_SWAP[game.swap]
    town["bag"] = [game.bag.get(colour, 0) for colour in COLOUR_BONUS]
    town["builds_on"], town["replaces_over"] = _fitting_values(game.masonry)
    town["owner"] = np.arange(_PLOTS) // game.plots

    for level, worths in enumerate(bots.worth_table(game.masonry)):
        town["worth"][level, : len(worths)] = worths
    town["worth"][game.height] = bots.FINISHED + bots.SECURED * (np.arange(_VALUES) >= game.sides)
    town["complete_worth"] = bots.COMPLETE
    town["blocked_worth"] = bots.BLOCKED
    town["another_roll"] = bots.ANOTHER_ROLL
    town["stone_freed"] = bots.STONE_FREED
    town["sharp_one_in"] = bots.EASY_SHARP_ONE_IN
    for strategy, verb in enumerate(FAVOURITE_VERBS):
        town["favourite_verbs"][strategy] = list(VERBS).index(verb)
    return town


def _note_start(town: Struct, start: ThreeTowersState) -> None:
    towers = [pack_tower(tower.dice) for burgh in start.burghs for tower in burgh]
    town["first_towers"][: len(towers)] = towers
    town["first_seat"] = start.seat - 1
    town["first_runs"][: len(start.runs)] = start.runs
    town["first_hand"] = NO_HAND if start.hand is None else pack_die(start.hand)


@lru_cache(maxsize=64)
def _fitting_values(masonry: Masonry) -> NDArray[np.int64]:
    """Asks the rules about a tower of each height, on which only the top two dice matter."""
    builds_on, replaces_over = tables = np.zeros((2, _LEVELS, _VALUES), np.int64)
    builds_on[0] = _as_bits(Tower(masonry).builds)
    for level in range(1, masonry.height + 1):
        for value in range(_VALUES):
            alike = (Die(value),) * level
            builds_on[level, value] = _as_bits(Tower(masonry, alike).builds)
            unsecured = Tower(masonry, (*alike[1:], Die(masonry.lowest)))
            replaces_over[level, value] = _as_bits(unsecured.replaces)
    return tables


def _as_bits(values: Sequence[int]) -> int:
    return sum(1 << value for value in values)
