"""Self-play in Towers."""

import numpy as np

from fitting.networks import judging
from fitting.networks.judging import compiled, put
from fitting.networks.turns import (
    army_size,
    battle_of,
    best_split,
    best_target,
    following,
    judge_turn,
    seat_inputs,
    set_tower,
    standing_seats,
)
from torreon.games.towers.bots import inputs
from torreon.games.towers.bots.army_limit import army_limit, judged_limit
from torreon.games.towers.bots.inputs import SHARED, odds_of
from torreon.playout.outcome import WATCH, blank
from torreon.playout.watching import throw

# Of each hundred turns in a game, how many are random, and how many are a plain attack.
_STYLES = ((0, 0), (0, 0), (5, 50), (15, 0), (40, 20))
_MOST_ROUNDS = 120
# Of the variants in which `hard` stops short of the supply. Those without one teach that too.
_SHARE_AS_HARD = 0.2
_SESSION = np.dtype([("turns", np.int64), ("style", np.int64, 2)])


class Player:
    """Plays one variant, and takes its game up again where the last log was full."""

    def __init__(self, game, random):
        limit = judged_limit(game)
        if limit != army_limit(game) and random.random() < _SHARE_AS_HARD:
            limit = army_limit(game)
        self._battle, odds = battle_of(game, limit), odds_of(game, limit)
        self._session, self._watch = blank(_SESSION), blank(WATCH)
        self._watch["streams"] = random.integers(1 << 62)
        self._odds = inputs.Odds(*[np.array(it) if np.ndim(it) else it for it in odds])

    @staticmethod
    def widths(game):
        odds = odds_of(game, judged_limit(game))
        return len(inputs.standing([1], 0, 2, odds)) + len(odds.settings), len(SHARED)

    def play(self, judge, log):
        return _play(self._battle, (judge, self._odds), self._watch, self._session, log)


@compiled
def _play(battle, tools, watch, session, log):
    used, followed = 0, False
    while used + battle.players <= len(log):
        if standing_seats(battle) < 2 or session.turns > _MOST_ROUNDS * battle.players:
            _set_up(battle, watch, session)
            followed = False
        seats, dice = standing_seats(battle), best_split(battle, tools)
        judge_turn(battle, battle.seat, tools)
        seat = battle.seat
        for wait in range(seats):
            row, width = log[used + wait], seat_inputs(battle.armies[seat], wait, seats, tools)
            judging.log_seat(row, tools[0], width, SHARED, seats)
            row.chance, row.ahead = battle.leaf[seat], battle.turn[seat]
            if followed:
                log[used - seats + (wait + 1) % seats].next = used + wait
            seat = following(battle, seat)
        used += seats
        session.turns += 1

        lot = throw(watch, 100)
        erratic, plain = lot < session.style[0], 100 - lot <= session.style[1]
        played = throw(watch, battle.dice + 1) if erratic else 0 if plain else dice
        _play_turn(battle, tools, watch, played, erratic)
        followed = played == dice and not erratic and standing_seats(battle) == seats
    return used


@compiled
def _set_up(battle, watch, session):
    """Now and then an army is spread out, or starts smaller and with ruins."""
    session.turns = battle.seat = 0
    put(session.style, 0, _STYLES[throw(watch, len(_STYLES))])
    for seat in range(battle.players):
        army, towers, markers = battle.armies[seat], battle.towers, battle.markers
        if throw(watch, 5) == 0:
            towers = 1 + throw(watch, towers)
            markers = towers + throw(watch, markers - towers + 1)
        army[:] = 0
        army[-towers:] = 1
        _place(army, markers - towers, watch, throw(watch, 4) == 0)


@compiled
def _play_turn(battle, tools, watch, dice, erratic):
    room = battle.supply - army_size(battle, battle.seat)
    _place(battle.armies[battle.seat], min(_draw(battle.gain[dice], watch), room), watch, erratic)
    if dice < battle.dice:
        if erratic:
            rival = battle.seat
            for _ in range(1 + throw(watch, standing_seats(battle) - 1)):
                rival = following(battle, rival)
            column = _any_tower(battle.armies[rival], watch)
        else:
            rival, column = best_target(battle, battle.dice - dice, tools)
        left = battle.armies[rival, column] - _draw(battle.damage[battle.dice - dice], watch)
        set_tower(battle.armies[rival], column, max(left, 0))
    battle.seat = following(battle, battle.seat)


@compiled
def _place(army, markers, watch, spread):
    for _ in range(markers):
        column = _any_tower(army, watch) if spread else len(army) - 1
        set_tower(army, column, army[column] + 1)


@compiled
def _any_tower(army, watch):
    while True:
        column = throw(watch, len(army))
        if army[column]:
            return column


@compiled
def _draw(odds, watch):
    lot = throw(watch, 1 << 30) / (1 << 30)
    for amount in range(len(odds)):
        lot -= odds[amount]
        if lot < 0:
            return amount
    return 0
