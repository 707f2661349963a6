"""One turn of Towers as `hard` looks at it, compiled.

Each army's towers come smallest first. `tools` are the judge and the variant's odds.
"""

import numpy as np

from fitting.networks import judging
from fitting.networks.judging import MOST_SEATS, compile_in_place, compiled, hashed, put
from torreon.games.towers.bots import inputs
from torreon.games.towers.bots.inputs import SHARED, odds_of, standing
from torreon.games.towers.rules.odds import damage_ways, gain_ways
from torreon.playout.outcome import blank

_SPLITS, _AMOUNTS, _TOWERS = 6, 30, 8

BATTLE = np.dtype(
    [
        *[(name, np.int64) for name in ("players", "towers", "markers", "dice", "supply", "limit")],
        # The odds of each amount, by the dice thrown.
        ("gain", np.float64, (_SPLITS, _AMOUNTS)),
        ("damage", np.float64, (_SPLITS, _AMOUNTS)),
        ("armies", np.int64, (MOST_SEATS, _TOWERS)),
        ("seat", np.int64),
        # The seats' chances, as each level of the search finds them.
        *[(name, np.float64, MOST_SEATS) for name in ("leaf", "attack", "aim", "split", "turn")],
    ]
)

compile_in_place(standing, inputs.attacks_to_fell, inputs.siege_length, inputs.in_hits)


def battle_of(game, limit):
    battle, odds = blank(BATTLE), odds_of(game, limit)
    for name in ("players", "towers", "markers", "dice"):
        battle[name] = game.settings[name]
    battle["supply"], battle["limit"] = odds.supply, odds.limit
    for dice in range(game.dice + 1):
        for name, ways in (("gain", gain_ways(dice)), ("damage", damage_ways(dice, game.defence))):
            for amount, count in ways.items():
                battle[name][dice, amount] = count / sum(ways.values())
    return battle


@compiled
def army_size(battle, seat):
    total = 0
    for markers in battle.armies[seat]:
        total += markers
    return total


@compiled
def following(battle, seat):
    seat = (seat + 1) % battle.players
    while not battle.armies[seat, -1]:
        seat = (seat + 1) % battle.players
    return seat


@compiled
def set_tower(army, column, markers):
    """Keeps the army in order, and returns the column in which the tower ends up."""
    while column > 0 and army[column - 1] > markers:
        army[column] = army[column - 1]
        column -= 1
    while column + 1 < len(army) and army[column + 1] < markers:
        army[column] = army[column + 1]
        column += 1
    army[column] = markers
    return column


@compiled
def standing_seats(battle):
    seats = 0
    for seat in range(battle.players):
        seats += battle.armies[seat, -1] > 0
    return seats


@compiled
def seat_inputs(army, wait, seats, tools):
    judge, odds = tools
    return put(judge.inputs, put(judge.inputs, 0, standing(army, wait, seats, odds)), odds.settings)


@compiled
def judge_turn(battle, mover, tools):
    judge, seats, seat = tools[0], standing_seats(battle), mover
    for wait in range(seats):
        key = hashed(1 + wait, seats << 8)
        for markers in battle.armies[seat]:
            key = hashed(key, markers)
        if not judging.knows(judge, key):
            judging.learn_seat(judge, key, seat_inputs(battle.armies[seat], wait, seats, tools))
        judging.seat_at(judge, wait, key)
        seat = following(battle, seat)
    judging.share_out(judge, seats, SHARED)
    for wait in range(seats):
        battle.leaf[seat] = judge.chances[wait]
        seat = following(battle, seat)


@compiled
def _end_turn(battle, tools):
    mover = following(battle, battle.seat)
    battle.leaf[:] = 0
    if mover == battle.seat:
        battle.leaf[mover] = 1
    else:
        judge_turn(battle, mover, tools)


@compiled
def _attack(battle, rival, column, dice, tools):
    army, held, rest = battle.armies[rival], battle.armies[rival, column], 1.0
    battle.attack[:] = 0
    for damage in range(min(held + 1, _AMOUNTS)):
        share = rest if damage == held else battle.damage[dice, damage]
        if share > 1e-9:
            rest -= share
            moved = set_tower(army, column, held - damage)
            _end_turn(battle, tools)
            set_tower(army, moved, held)
            for seat in range(battle.players):
                battle.attack[seat] += share * battle.leaf[seat]


@compiled
def best_target(battle, dice, tools):
    """Tries each rival's smallest and fullest tower, and sets `battle.aim`."""
    best = (-1, -1)
    for turn in range(1, battle.players):
        rival = (battle.seat + turn) % battle.players
        army, tried = battle.armies[rival], 0
        for column in range(_TOWERS):
            if army[column] > tried and (tried == 0 or column == _TOWERS - 1):
                tried = army[column]
                _attack(battle, rival, column, dice, tools)
                if best[0] < 0 or battle.attack[battle.seat] > battle.aim[battle.seat]:
                    best = (rival, column)
                    put(battle.aim, 0, battle.attack)
    return best


@compiled
def best_split(battle, tools):
    """Returns how many dice reinforce, and sets `battle.turn`."""
    army, size, best = battle.armies[battle.seat], army_size(battle, battle.seat), 0
    for dice in range(min(battle.dice, max(battle.limit - size, 0)) + 1):
        battle.split[:] = 0
        for gain in range(dice, 2 * dice + 1):
            placed = min(gain, battle.supply - size)
            army[-1] += placed
            if dice < battle.dice:
                best_target(battle, battle.dice - dice, tools)
            else:
                _end_turn(battle, tools)
                put(battle.aim, 0, battle.leaf)
            army[-1] -= placed
            for seat in range(battle.players):
                battle.split[seat] += battle.gain[dice, gain] * battle.aim[seat]
        if dice == 0 or battle.split[battle.seat] > battle.turn[battle.seat]:
            best = dice
            put(battle.turn, 0, battle.split)
    return best
