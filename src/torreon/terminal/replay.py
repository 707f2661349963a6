"""Tells a recorded game from start to finish."""

from torreon.language import Catalogue, Message
from torreon.records import Participant, Record
from torreon.terminal.narrator import Narrator, in_series
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen


def replay(record: Record, words: Catalogue, boards: bool) -> None:
    players = record.players or (Participant(),) * record.game.players
    narrator = Narrator(Screen(), Roster(players, words), record.game)
    narrator.heading()
    narrator.screen.gap()
    if record.start != record.game.start():
        narrator.board(record.start)

    number, seat, digits = 1, record.start.seat, len(str(len(record.steps)))
    for state, steps in in_series(record.start, record.steps):
        if boards and state.seat != seat:
            narrator.board(state)
        if boards:
            narrator.throw(state, steps[0])
        narrator.tell(state, steps, f"{number:>{digits}} ")
        number, seat = number + len(steps), state.seat

    end = record.end()
    outcome = record.result.message() if record.result else Message("terminal.unfinished")
    narrator.ending(end, outcome)
    narrator.screen.write_whole(words("terminal.position", position=str(end)))
