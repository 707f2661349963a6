"""The compiled code that all playouts share: random numbers and measures. Seats count from 0.

The random numbers are those of `bots.generator`. A watch holds one counter for the dice and one
for each seat.
"""

import numpy as np

from torreon.compiling import inlined
from torreon.playout.outcome import TRACED_STEPS, Struct

NOBODY = -1


@inlined
def begin_game(watch: Struct, outcome: Struct) -> None:
    seed_streams(watch, outcome.number)
    watch.rounds = 0
    watch.leader = NOBODY
    for seat in range(watch.players):
        watch.waits[seat] = 0


@inlined
def note_step(watch: Struct, outcome: Struct, step: int) -> None:
    if outcome.steps < TRACED_STEPS:
        watch.trace[outcome.steps] = step
    outcome.steps += 1


@inlined
def end_turn(watch: Struct, outcome: Struct, seat: int, had_choice: bool) -> None:
    outcome.turns += 1
    outcome.choice_turns += had_choice
    watch.waits[seat] = 0 if had_choice else watch.waits[seat] + 1
    outcome.longest_wait = max(outcome.longest_wait, watch.waits[seat])


@inlined
def end_round(watch: Struct, outcome: Struct, standings: Struct) -> None:
    best = 0
    for seat in range(watch.players):
        best = max(best, standings[seat])
    behind, leaders, leader = 0, 0, NOBODY
    for seat in range(watch.players):
        if standings[seat] < best:
            behind |= 1 << seat
        else:
            leaders += 1
            leader = seat
    watch.rounds += 1
    watch.behind[watch.rounds] = behind
    if leaders == 1:
        outcome.lead_changes += watch.leader != NOBODY and watch.leader != leader
        watch.leader = leader


@inlined
def declare_winner(watch: Struct, outcome: Struct, seat: int) -> None:
    outcome.winner = seat + 1
    outcome.comeback = watch.behind[(watch.rounds + 1) // 2] >> seat & 1


_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = np.uint64(0x94D049BB133111EB)


@inlined
def _mix(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * _FIRST_FACTOR
    word = (word ^ (word >> np.uint64(27))) * _SECOND_FACTOR
    return word ^ (word >> np.uint64(31))


@inlined
def seed_streams(watch: Struct, game_number: int) -> None:
    key = _mix(_mix(_GOLDEN_GAMMA + watch.seed) + _GOLDEN_GAMMA + np.uint64(game_number))
    for stream in range(1 + watch.players):
        watch.streams[stream] = _mix(key + _GOLDEN_GAMMA + np.uint64(stream))


@inlined
def throw(watch: Struct, stop: int) -> int:
    """Draws a number below `stop` from the dice's stream."""
    watch.streams[0] += _GOLDEN_GAMMA
    return _below(watch.streams[0], stop)


@inlined
def pick(watch: Struct, seat: int, stop: int) -> int:
    """Draws a number below `stop` from the stream of a seat, counted from 0."""
    watch.streams[1 + seat] += _GOLDEN_GAMMA
    return _below(watch.streams[1 + seat], stop)


@inlined
def break_tie(watch: Struct, seat: int, tied: int) -> int:
    """Picks one of several equally good moves, as `bots.base.best_of` does."""
    return pick(watch, seat, tied) if tied > 1 and watch.players > 2 else 0


@inlined
def _below(counter: np.uint64, stop: int) -> int:
    return int(np.int64(_mix(counter) >> np.uint64(32))) * stop >> 32
