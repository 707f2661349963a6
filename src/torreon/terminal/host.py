"""Keeps a table for the terminal: opens it, submits commands, and makes its record."""

import secrets
from dataclasses import replace

from torreon.games import State
from torreon.records import Record, Resumption
from torreon.table import BOT, Event, Opening, Table, decide, open_table

PEOPLE = "terminal"


class Host:
    def __init__(self, opening: Opening, seed: int | None) -> None:
        saved = opening.record.resumption if opening.record else None
        if seed is None:
            seed = saved.seed if saved else secrets.randbelow(10**9)
        self.seed = seed
        self.table = Table([open_table(opening, PEOPLE, seed)])
        play = self.table.play
        if saved and saved.seed == seed and not saved.real_dice:
            # The same seed rolled the earlier dice, so the proof can cover them too.
            play.proof = replace(play.proof, from_step=min(saved.from_step, play.proof.from_step))

    @property
    def state(self) -> State:
        return self.table.play.state

    def submit(self, command: str, by_bot: bool = False) -> Event:
        event = decide(self.table, BOT if by_bot else PEOPLE, command)
        self.table.apply(event)
        return event

    def asks(self, state: State) -> bool:
        """Whether a person has something to say here: a real choice, or the faces of real dice."""
        if self.table.players[state.seat - 1].bot:
            return False
        return self.table.real_dice if state.rolling else len(state.moves()) > 1

    def undo(self) -> bool:
        """Goes back to the latest question that a person answered, if there is one."""
        play = self.table.play
        earlier = play.moments.between(0, len(play.steps))
        if not any(self.asks(moment.state) for moment in earlier):
            return False
        self.submit("undo")
        while not self.asks(self.state):
            self.submit("undo")
        return True

    def record(self) -> Record:
        record = self.table.record()
        if record.result:
            return record
        resumption = Resumption(self.seed, self.table.real_dice, self.table.play.proof.from_step)
        return replace(record, resumption=resumption)
