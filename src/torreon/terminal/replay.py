"""Tells a recorded game from start to finish."""

from torreon.games.series import in_series
from torreon.language import Catalogue, Message
from torreon.records import Participant, Record
from torreon.terminal.narrator import Narrator
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen


def replay(record: Record, words: Catalogue, boards: bool) -> None:
    players = record.players or (Participant(),) * record.game.players
    narrator = Narrator(Screen(), Roster(players, words), record.game)
    narrator.heading()
    narrator.screen.gap()
    if record.start != record.game.start():
        narrator.board(record.start)

    seat, digits = record.start.seat, len(str(len(record.steps)))
    for number, states, steps in in_series(record.start, record.steps):
        state = states[0]
        stood_in = any(span.covers(state.seat, number) for span in record.stand_ins)
        narrator.roster.mark_stand_ins([state.seat] if stood_in else [])
        if boards and state.seat != seat:
            narrator.board(state)
        if boards:
            narrator.throw(state, steps[0])
        narrator.tell(state, steps, f"{number:>{digits}} ")
        seat = state.seat

    narrator.roster.mark_stand_ins([seat for seat, one in enumerate(players, 1) if one.stand_in])
    end = record.end()
    outcome = record.result.message() if record.result else Message("terminal.unfinished")
    narrator.ending(end, outcome)
    narrator.screen.write_whole(words("terminal.position", position=str(end)))
