"""The one record that holds a variant, the armies and the bots' tables."""

import numpy as np

from torreon.games.towers.bots import simple as bots
from torreon.games.towers.rules import TowersState
from torreon.playout.outcome import MOST_SEATS, Struct, blank

_TOWERS = MOST_SEATS * 8
_MOST_DICE = 5
_NO_SUPPLY = 1 << 40

# In the order in which they come.
_PHASES = ("setup", "choose", "reinforce", "place", "aim", "attack")
SETUP, CHOOSE, REINFORCING, PLACING, AIMING, ATTACKING = range(len(_PHASES))

FIELD = np.dtype(
    [
        # The settings.
        ("players", np.int64),
        ("towers", np.int64),
        ("markers", np.int64),
        ("dice", np.int64),
        ("defence", np.int64),
        ("supply", np.int64),
        ("owner", np.int64, _TOWERS),
        # Where every game begins, which may be in the middle of a turn.
        ("first_held", np.int64, _TOWERS),
        ("first_unplaced", np.int64, MOST_SEATS),
        ("first_seat", np.int64),
        ("first_phase", np.int64),
        ("first_dice", np.int64),
        ("first_target", np.int64),
        # The position, and totals that follow from it.
        ("held", np.int64, _TOWERS),
        ("seat", np.int64),
        ("armies", np.int64, MOST_SEATS),
        ("standing", np.int64),
        ("options", np.int64, _TOWERS),
        ("option_count", np.int64),
        # The bots' tables, from `bots/simple.py`.
        ("siege", np.int64, _TOWERS),
        ("splits", np.int64, (_MOST_DICE + 1, _TOWERS)),
        ("tabulated", np.int64),
        ("reinforcing_limit", np.int64),
        ("reinforces_one_in", np.int64),
        ("sparing_limit", np.int64),
        ("all_out_one_in", np.int64),
        ("most_gain", np.int64),
    ]
)


def prepare(start: TowersState) -> Struct:
    game, field = start.game, blank(FIELD)
    _note_start(field, start)
    for name in ("players", "towers", "markers", "dice", "defence"):
        field[name] = game.settings[name]
    field["supply"] = _NO_SUPPLY if game.supply is None else game.supply
    field["owner"] = np.arange(_TOWERS) // game.towers

    siege = bots.siege_table(game.dice, game.defence)
    field["siege"][: len(siege)] = siege
    field["splits"][: game.dice + 1, : len(siege)] = bots.split_table(game.dice, game.defence)
    field["tabulated"] = len(siege) - 1
    field["reinforcing_limit"] = bots.reinforcing_limit(game.dice, game.defence)
    field["reinforces_one_in"] = bots.EASY_REINFORCES_ONE_IN
    field["sparing_limit"] = bots.sparing_limit(game.dice, game.defence)
    field["all_out_one_in"] = bots.ALL_OUT_ONE_IN
    field["most_gain"] = bots.MOST_GAIN
    return field


def _note_start(field: Struct, start: TowersState) -> None:
    held = [markers for army in start.armies for markers in army]
    field["first_held"][: len(held)] = held
    field["first_unplaced"][: len(start.armies)] = start.unplaced
    field["first_seat"] = start.seat - 1
    field["first_phase"] = _PHASES.index(start.phase)
    field["first_dice"] = start.dice
    if target := start.target:
        field["first_target"] = (target.seat - 1) * start.game.towers + target.column
