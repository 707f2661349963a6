"""Plays whole games of Towers.

In the trace, a move is its verb and then its tower or number. A roll is the complement of its
faces, read as an octal number.
"""

from collections.abc import Callable

from torreon.kernels.playouts.chance import throw
from torreon.kernels.playouts.compiling import entry, inner, source_digest
from torreon.kernels.playouts.outcome import Outcomes, Struct
from torreon.kernels.playouts.watching import (
    begin_game,
    declare_winner,
    end_round,
    end_turn,
    note_step,
)
from torreon.kernels.towers.playout.bots import choose_own_tower, choose_split, choose_target

ADD, REINFORCE, ATTACK = range(3)
VERB_BITS = 2
SIDES = 6

# In the order of the `rules` in `lab/towers/`.
REINFORCED, SPLIT, REPELLED, TOWER_FALLS, OVERKILL, SUPPLY_FULL = range(6)


@inner
def _play_game(field: Struct, watch: Struct, outcome: Struct) -> None:
    begin_game(watch, outcome)
    _set_up(field, watch, outcome)
    while watch.rounds < watch.cap:
        seat = field.seat
        outcome.turns_out += field.standing < field.players
        _play_turn(field, watch, outcome)
        # Every turn opens with the choice of a split.
        end_turn(watch, outcome, seat, had_choice=True)
        if field.standing == 1:
            declare_winner(watch, outcome, seat)
            return
        _pass_turn(field)
        if field.seat < seat:
            end_round(watch, outcome, field.armies)


@inner
def _set_up(field: Struct, watch: Struct, outcome: Struct) -> None:
    for tower in range(field.players * field.towers):
        field.held[tower] = 1
    for seat in range(field.players):
        field.seat = seat
        field.armies[seat] = field.towers
        _place(field, watch, outcome, field.markers - field.towers)
    field.seat = 0
    field.standing = field.players


@inner
def _play_turn(field: Struct, watch: Struct, outcome: Struct) -> None:
    reinforcing = choose_split(field, watch)
    note_step(watch, outcome, reinforcing << VERB_BITS | REINFORCE)
    attacking = field.dice - reinforcing
    outcome.rules[REINFORCED] += reinforcing > 0
    outcome.rules[SPLIT] += reinforcing > 0 and attacking > 0
    if reinforcing:
        _reinforce(field, watch, outcome, reinforcing)
    if attacking:
        _attack(field, watch, outcome, attacking)


@inner
def _pass_turn(field: Struct) -> None:
    while True:
        field.seat = 0 if field.seat + 1 == field.players else field.seat + 1
        if field.armies[field.seat]:
            return


@inner
def _reinforce(field: Struct, watch: Struct, outcome: Struct, dice: int) -> None:
    faces = gain = 0
    for _ in range(dice):
        face = 1 + throw(watch, SIDES)
        faces = faces << 3 | face
        gain += 2 - (face & 1)
    note_step(watch, outcome, ~faces)
    room = field.supply - field.armies[field.seat]
    outcome.rules[SUPPLY_FULL] += gain > room
    _place(field, watch, outcome, min(gain, room))


@inner
def _place(field: Struct, watch: Struct, outcome: Struct, markers: int) -> None:
    field.option_count = 0
    for tower in range(field.seat * field.towers, (field.seat + 1) * field.towers):
        field.options[field.option_count] = tower
        field.option_count += field.held[tower] > 0
    for _ in range(markers):
        tower = choose_own_tower(field, watch)
        note_step(watch, outcome, tower << VERB_BITS | ADD)
        field.held[tower] += 1
    field.armies[field.seat] += markers


@inner
def _attack(field: Struct, watch: Struct, outcome: Struct, dice: int) -> None:
    field.option_count = 0
    for tower in range(field.players * field.towers):
        field.options[field.option_count] = tower
        field.option_count += (field.held[tower] > 0) & (field.owner[tower] != field.seat)
    target = choose_target(field, watch)
    note_step(watch, outcome, target << VERB_BITS | ATTACK)

    faces = margin = 0
    for die in range(dice + field.defence):
        face = 1 + throw(watch, SIDES)
        faces = faces << 3 | face
        margin += face if die < dice else -face
    note_step(watch, outcome, ~faces)

    held, rival = field.held[target], field.owner[target]
    damage = min(max(margin, 0), held)
    field.held[target] -= damage
    field.armies[rival] -= damage
    field.standing -= field.armies[rival] == 0
    outcome.rules[REPELLED] += margin <= 0
    outcome.rules[TOWER_FALLS] += margin >= held
    outcome.rules[OVERKILL] += margin > held


def _keyed_by(digest: str) -> Callable[[Struct, Struct, Outcomes], str]:
    @entry
    def play_games(field: Struct, watch: Struct, outcomes: Outcomes) -> str:
        for index in range(len(outcomes)):
            _play_game(field, watch, outcomes[index])
        return digest

    return play_games


play_games = _keyed_by(source_digest())
