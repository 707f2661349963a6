"""The measures that both games share, taken as `lab.spectator` takes them. Seats count from 0."""

from torreon.kernels.playouts.chance import seed_streams
from torreon.kernels.playouts.compiling import inner
from torreon.kernels.playouts.outcome import TRACED_STEPS, Struct

NOBODY = -1


@inner
def begin_game(watch: Struct, outcome: Struct) -> None:
    seed_streams(watch, outcome.number)
    watch.rounds = 0
    watch.leader = NOBODY
    for seat in range(watch.players):
        watch.waits[seat] = 0


@inner
def note_step(watch: Struct, outcome: Struct, step: int) -> None:
    if outcome.steps < TRACED_STEPS:
        watch.trace[outcome.steps] = step
    outcome.steps += 1


@inner
def end_turn(watch: Struct, outcome: Struct, seat: int, had_choice: bool) -> None:
    outcome.turns += 1
    outcome.choice_turns += had_choice
    watch.waits[seat] = 0 if had_choice else watch.waits[seat] + 1
    outcome.longest_wait = max(outcome.longest_wait, watch.waits[seat])


@inner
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


@inner
def declare_winner(watch: Struct, outcome: Struct, seat: int) -> None:
    outcome.winner = seat + 1
    outcome.comeback = watch.behind[(watch.rounds + 1) // 2] >> seat & 1
