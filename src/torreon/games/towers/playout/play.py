"""Plays whole games of Towers.

In the trace, a move is its verb and then its tower or number. A roll is the complement of its
faces, read as an octal number.
"""

from torreon.compiling import inlined, kernel
from torreon.games.towers.playout.bots import choose_own_tower, choose_split, choose_target
from torreon.games.towers.playout.field import ATTACKING, CHOOSE, PLACING, REINFORCING, SETUP
from torreon.playout.outcome import Outcomes, Struct
from torreon.playout.watching import (
    begin_game,
    declare_winner,
    end_round,
    end_turn,
    note_step,
    throw,
)

ADD, REINFORCE, ATTACK = range(3)
VERB_BITS = 2
SIDES = 6

# In the order of the `rules` in this game's `lab.py`.
REINFORCED, SPLIT, REPELLED, TOWER_FALLS, OVERKILL, SUPPLY_FULL = range(6)


@inlined
def _play_game(field: Struct, watch: Struct, outcome: Struct) -> None:
    begin_game(watch, outcome)
    _set_up(field, watch, outcome)
    while watch.rounds < watch.cap:
        seat = field.seat
        outcome.turns_out += field.standing < field.players
        had_choice = True  # A whole turn opens with the choice of a split.
        if outcome.turns or field.first_phase <= CHOOSE:
            _play_turn(field, watch, outcome)
        else:
            had_choice = _finish_first_turn(field, watch, outcome)
        end_turn(watch, outcome, seat, had_choice)
        if field.standing == 1:
            declare_winner(watch, outcome, seat)
            return
        _pass_turn(field)
        if field.seat < seat:
            end_round(watch, outcome, field.armies)


@inlined
def _set_up(field: Struct, watch: Struct, outcome: Struct) -> None:
    field.standing = 0
    for seat in range(field.players):
        field.armies[seat] = 0
        for tower in range(seat * field.towers, (seat + 1) * field.towers):
            field.held[tower] = field.first_held[tower]
            field.armies[seat] += field.held[tower]
        field.standing += field.armies[seat] > 0
        if field.first_phase == SETUP:
            field.seat = seat
            _place(field, watch, outcome, field.first_unplaced[seat])
    field.seat = 0 if field.first_phase == SETUP else field.first_seat


@inlined
def _finish_first_turn(field: Struct, watch: Struct, outcome: Struct) -> bool:
    """Plays the rest of a turn whose dice are already split. Says whether it had a choice."""
    phase, attacking, had_choice = field.first_phase, field.first_dice, False
    if phase <= PLACING:
        markers = field.first_unplaced[field.seat]
        if phase == REINFORCING:
            markers = _reinforcements(field, watch, outcome, field.first_dice)
            attacking = field.dice - field.first_dice
        _place(field, watch, outcome, markers)
        had_choice = markers > 0 and field.option_count > 1
    if attacking:
        target = field.first_target
        if phase != ATTACKING:
            target = _aim(field, watch, outcome)
            had_choice |= field.option_count > 1
        _attack(field, watch, outcome, attacking, target)
    return had_choice


@inlined
def _play_turn(field: Struct, watch: Struct, outcome: Struct) -> None:
    reinforcing = choose_split(field, watch)
    note_step(watch, outcome, reinforcing << VERB_BITS | REINFORCE)
    attacking = field.dice - reinforcing
    outcome.rules[REINFORCED] += reinforcing > 0
    outcome.rules[SPLIT] += reinforcing > 0 and attacking > 0
    if reinforcing:
        _place(field, watch, outcome, _reinforcements(field, watch, outcome, reinforcing))
    if attacking:
        _attack(field, watch, outcome, attacking, _aim(field, watch, outcome))


@inlined
def _pass_turn(field: Struct) -> None:
    while True:
        field.seat = 0 if field.seat + 1 == field.players else field.seat + 1
        if field.armies[field.seat]:
            return


@inlined
def _reinforcements(field: Struct, watch: Struct, outcome: Struct, dice: int) -> int:
    faces = gain = 0
    for _ in range(dice):
        face = 1 + throw(watch, SIDES)
        faces = faces << 3 | face
        gain += 2 - (face & 1)
    note_step(watch, outcome, ~faces)
    room = field.supply - field.armies[field.seat]
    outcome.rules[SUPPLY_FULL] += gain > room
    return int(min(gain, room))


@inlined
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


@inlined
def _aim(field: Struct, watch: Struct, outcome: Struct) -> int:
    field.option_count = 0
    for tower in range(field.players * field.towers):
        field.options[field.option_count] = tower
        field.option_count += (field.held[tower] > 0) & (field.owner[tower] != field.seat)
    target = choose_target(field, watch)
    note_step(watch, outcome, target << VERB_BITS | ATTACK)
    return target


@inlined
def _attack(field: Struct, watch: Struct, outcome: Struct, dice: int, target: int) -> None:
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


@kernel
def play_games(field: Struct, watch: Struct, outcomes: Outcomes) -> None:
    for index in range(len(outcomes)):
        _play_game(field, watch, outcomes[index])
