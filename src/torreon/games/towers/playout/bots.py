"""The simple bots and strategies of Towers, compiled. They choose towers from `field.options`."""

from torreon.compiling import inlined
from torreon.playout import EASY, FIRST_STRATEGY, GENTLE, MEDIUM, RANDOM
from torreon.playout.outcome import Struct
from torreon.playout.watching import break_tie, pick


@inlined
def choose_split(field: Struct, watch: Struct) -> int:
    """Returns how many dice reinforce."""
    bot = watch.bots[field.seat]
    if bot == RANDOM:
        return pick(watch, field.seat, field.dice + 1)
    if bot >= FIRST_STRATEGY:
        return int(bot - FIRST_STRATEGY)
    if bot == GENTLE:
        return _gentle_split(field, watch)
    if not _is_small(field):
        return 0
    room = field.supply - field.armies[field.seat]
    if bot != EASY:
        return _medium_split(field, room)
    if room < field.dice:
        return 0
    if field.players > 2:
        return int(field.dice)
    return 1 if pick(watch, field.seat, field.reinforces_one_in) == 0 else 0


@inlined
def _gentle_split(field: Struct, watch: Struct) -> int:
    army = field.armies[field.seat]
    if army > field.sparing_limit or field.supply - army < field.most_gain:
        return 0
    return 0 if pick(watch, field.seat, field.all_out_one_in) == 0 else 1


@inlined
def _is_small(field: Struct) -> bool:
    limit = field.reinforcing_limit
    if field.players > 2:
        largest = 0
        for rival in range(field.players):
            if rival != field.seat:
                largest = max(largest, field.armies[rival])
        hoard = largest - max(field.markers, 2 * limit)
        limit += min(max(hoard, 0) // 2, 2 * limit)
    return bool(field.armies[field.seat] <= limit)


@inlined
def _medium_split(field: Struct, room: int) -> int:
    strongest = weakest = under_attack = 0
    for rival in range(field.players):
        if rival == field.seat or field.armies[rival] == 0:
            continue
        siege, fullest = _siege(field, rival), 0
        for tower in range(rival * field.towers, (rival + 1) * field.towers):
            fullest = max(fullest, field.held[tower])
        strongest = max(strongest, siege)
        if weakest == 0 or siege < weakest or (siege == weakest and fullest > under_attack):
            weakest, under_attack = siege, fullest
    most = field.dice if _siege(field, field.seat) < strongest else field.dice - 1
    return int(field.splits[min(most, room), min(under_attack, field.tabulated)])


@inlined
def choose_own_tower(field: Struct, watch: Struct) -> int:
    if watch.bots[field.seat] < MEDIUM:
        return _any_option(field, watch)
    fullest: int = field.options[0]
    for index in range(1, field.option_count):
        if field.held[field.options[index]] > field.held[fullest]:
            fullest = field.options[index]
    return fullest


@inlined
def choose_target(field: Struct, watch: Struct) -> int:
    bot = watch.bots[field.seat]
    if bot <= GENTLE or (bot == EASY and field.players == 2):
        return _any_option(field, watch)
    rival = field.seat
    siege = weakest = fullest = tied = 0
    for index in range(field.option_count):
        tower = field.options[index]
        if field.owner[tower] != rival:
            rival = field.owner[tower]
            siege = _siege(field, rival)
        held = 0 if bot == EASY else field.held[tower]  # To `easy`, a rival's towers are alike.
        if index == 0 or siege < weakest or (siege == weakest and held > fullest):
            weakest, fullest, tied = siege, held, 0
        if siege == weakest and held == fullest:
            field.options[tied] = tower
            tied += 1
    return int(field.options[break_tie(watch, field.seat, tied)])


@inlined
def _any_option(field: Struct, watch: Struct) -> int:
    # As in `bots.base`, a decision with one option draws nothing.
    index = pick(watch, field.seat, field.option_count) if field.option_count > 1 else 0
    return int(field.options[index])


@inlined
def _siege(field: Struct, seat: int) -> int:
    last = field.tabulated
    per_marker = field.siege[last] - field.siege[last - 1]
    total = 0
    for tower in range(seat * field.towers, (seat + 1) * field.towers):
        markers = field.held[tower]
        total += field.siege[min(markers, last)] + per_marker * max(markers - last, 0)
    return total
