"""Plays whole games of The Three Towers. In the trace, a roll is its die's complement."""

from torreon.compiling import inlined, kernel
from torreon.games.three_towers.playout import rules
from torreon.games.three_towers.playout.bots import choose
from torreon.games.three_towers.playout.town import NO_HAND
from torreon.playout.outcome import Outcomes, Struct
from torreon.playout.watching import begin_game, declare_winner, end_round, end_turn, note_step

# In the order of the `rules` in this game's `lab.py`.
AGAIN, CAP, SWAP, BLAST, THREE_SIXES, RAZE, LAST_CHANCE, RESCUE, EMPTY_QUARRY = range(9)


@inlined
def _play_game(town: Struct, watch: Struct, outcome: Struct) -> None:
    rules.start(town)
    begin_game(watch, outcome)
    while watch.rounds < watch.cap:
        seat, had_choice = town.seat, False
        while town.seat == seat:
            had_choice |= _roll_and_move(town, watch, outcome)
        end_turn(watch, outcome, seat, had_choice)
        if town.seat == 0:
            end_round(watch, outcome, town.built)
        if town.finished[town.seat] >= town.goal:
            declare_winner(watch, outcome, town.seat)
            return


@inlined
def _roll_and_move(town: Struct, watch: Struct, outcome: Struct) -> bool:
    """Says whether there was a choice."""
    if outcome.steps or town.first_hand == NO_HAND:
        rules.roll(town, watch)
        note_step(watch, outcome, ~town.hand)
        outcome.rules[LAST_CHANCE] += town.complete > 0
        outcome.rules[EMPTY_QUARRY] += rules.borrowing(town)
        outcome.rules[THREE_SIXES] += town.runs[town.seat] == rules.RAZING_RUN
    complete, run = town.complete, town.runs[town.seat]

    rules.list_moves(town)
    had_choice: bool = town.move_count > 1
    move = choose(town, watch) if had_choice else town.moves[0]
    rules.make_move(town, move)
    note_step(watch, outcome, move)
    verb = rules.verb_of(move)
    if run:
        outcome.rules[AGAIN] += verb == rules.AGAIN
        outcome.rules[CAP] += verb == rules.CAP
        outcome.rules[SWAP] += verb == rules.SWAP
        outcome.rules[BLAST] += verb == rules.BLAST
        outcome.rules[RAZE] += verb == rules.RAZE
        outcome.rules[RESCUE] += town.complete < complete
    return had_choice


@kernel
def play_games(town: Struct, watch: Struct, outcomes: Outcomes) -> None:
    for index in range(len(outcomes)):
        _play_game(town, watch, outcomes[index])
