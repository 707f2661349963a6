"""The simple bots and the one-note strategies, compiled."""

from torreon.compiling import inlined
from torreon.games.three_towers.playout.rules import (
    AGAIN,
    BLAST,
    BUILD,
    CAP,
    PASS,
    RAZE,
    SWAP,
    borrowing,
    plots_of,
    towers_after,
    verb_of,
)
from torreon.games.three_towers.playout.tower import (
    EMPTY,
    YELLOW,
    colour_of,
    level_of,
    lowered,
    top_die,
    top_value,
    value_of,
)
from torreon.playout import EASY, FIRST_STRATEGY, GENTLE, RANDOM
from torreon.playout.outcome import Struct
from torreon.playout.watching import break_tie, pick


@inlined
def choose(town: Struct, watch: Struct) -> int:
    """Returns the move of the bot in the seat to act, which has more than one."""
    bot = watch.bots[town.seat]
    if bot == RANDOM:
        return int(town.moves[pick(watch, town.seat, town.move_count)])
    if bot == GENTLE and not borrowing(town) and not town.complete and not _must_swap(town):
        return _gently(town)
    for seat in range(town.players):
        town.burgh_worths[seat] = _burgh_worth(town, seat, PASS)
    if bot == EASY:
        deadlocked = borrowing(town) and not town.complete
        if pick(watch, town.seat, town.sharp_one_in) != 0 and not deadlocked:
            return _mind_own_towers(town, watch)
    if bot in (GENTLE, EASY):
        _keep_kind_moves(town)
    if bot >= FIRST_STRATEGY:
        _keep_only(town, town.favourite_verbs[bot - FIRST_STRATEGY])
    return _best(town, watch)


@inlined
def _keep_only(town: Struct, verb: int) -> None:
    """Drops the moves of other verbs, if any move of this one is legal."""
    kept = 0
    for index in range(town.move_count):
        if verb_of(town.moves[index]) == verb:
            town.moves[kept] = town.moves[index]
            kept += 1
    if kept:
        town.move_count = kept


@inlined
def _keep_kind_moves(town: Struct) -> None:
    """Drops the swaps that block a rival's tower."""
    kept = 0
    for index in range(town.move_count):
        move = town.moves[index]
        plots, towers, is_kind = plots_of(move), towers_after(town, move), True
        for end in range(2 if verb_of(move) == SWAP else 0):
            if town.owner[plots[end]] != town.seat and _is_blocked(town, towers[end]):
                is_kind &= _is_blocked(town, town.towers[plots[end]])
        if is_kind:
            town.moves[kept] = move
            kept += 1
    town.move_count = kept


@inlined
def _must_swap(town: Struct) -> bool:
    blocked = False
    for column in range(town.plots):
        blocked |= _is_blocked(town, town.towers[town.seat * town.plots + column])
    return blocked and value_of(town.hand) >= town.sides


@inlined
def _is_blocked(town: Struct, tower: int) -> bool:
    return bool(town.worth[level_of(tower), top_value(tower)] == town.blocked_worth)


@inlined
def _gently(town: Struct) -> int:
    chosen = AGAIN if value_of(town.hand) >= town.sides else PASS
    least = 1 << 62
    # Builds are listed before caps.
    for index in range(town.move_count):
        move: int = town.moves[index]
        tower = towers_after(town, move)[0]
        finished = level_of(tower) == town.height
        if verb_of(move) == CAP and finished:
            return move
        if verb_of(move) == BUILD:
            if finished and town.finished[town.seat] + 1 >= town.goal:
                return move
            worth = _burgh_worth(town, town.seat, move)
            if worth < least and not _is_blocked(town, tower):
                chosen, least = move, worth
    return chosen


@inlined
def _mind_own_towers(town: Struct, watch: Struct) -> int:
    worth, helpful = town.burgh_worths[town.seat], 0
    for index in range(town.move_count):
        move = town.moves[index]
        if verb_of(move) <= CAP and _burgh_worth(town, town.seat, move) > worth:
            town.moves[helpful] = move
            helpful += 1
    if helpful:
        return int(town.moves[pick(watch, town.seat, helpful)])
    return AGAIN if value_of(town.hand) >= town.sides else PASS


@inlined
def _best(town: Struct, watch: Struct) -> int:
    tied = best_score = 0
    for index in range(town.move_count):
        move = town.moves[index]
        score = _lead(town, move) + _bonus(town, move)
        if index == 0 or score > best_score:
            tied, best_score = 0, score
        if score == best_score:
            town.moves[tied] = move
            tied += 1
    return int(town.moves[break_tie(watch, town.seat, tied)])


@inlined
def _lead(town: Struct, move: int) -> int:
    plot, other = plots_of(move)
    own = rivals = 0
    strongest = -(1 << 62)
    for seat in range(town.players):
        worth = town.burgh_worths[seat]
        if verb_of(move) < AGAIN and (town.owner[plot] == seat or town.owner[other] == seat):
            worth = _burgh_worth(town, seat, move)
        if seat == town.seat:
            own = worth
        else:
            rivals += worth
            strongest = max(strongest, worth)
    return int(own * town.players - rivals - strongest)


@inlined
def _bonus(town: Struct, move: int) -> int:
    if move == AGAIN:
        return int(town.complete_worth if town.complete else town.another_roll * town.players)
    if borrowing(town) and frees_stone(town, move):
        return int(town.stone_freed * town.players)
    return 0


@inlined
def frees_stone(town: Struct, move: int) -> bool:
    tower = town.towers[plots_of(move)[0]]
    if verb_of(move) == RAZE:
        while tower != EMPTY and colour_of(top_die(tower)) == YELLOW:
            tower = lowered(tower)
        return bool(tower != EMPTY)
    return verb_of(move) == BLAST and colour_of(top_die(tower)) != YELLOW


@inlined
def _burgh_worth(town: Struct, seat: int, move: int) -> int:
    """Returns what a seat would be worth after a move."""
    plot, other = plots_of(move)
    first, second = towers_after(town, move)
    finished = total = 0
    for column in range(town.plots):
        here = seat * town.plots + column
        tower = first if here == plot else second if here == other else town.towers[here]
        finished += level_of(tower) == town.height
        town.ranking[column] = town.worth[level_of(tower), top_value(tower)]
        total += town.ranking[column]
    # Only as many plots count as it needs towers, so the poorest are taken off again.
    for counted in range(town.plots, town.goal, -1):
        poorest = 0
        for column in range(1, counted):
            if town.ranking[column] < town.ranking[poorest]:
                poorest = column
        total -= town.ranking[poorest]
        town.ranking[poorest] = town.ranking[counted - 1]
    return int(total + town.complete_worth * (finished >= town.goal))
