"""Keeps a table for the terminal: opens it, submits commands, and makes its record."""

import secrets
from dataclasses import replace

from torreon import api
from torreon.bots import LEVELS, Generator
from torreon.engine import State
from torreon.own_bots import SEEDS, SeatedBot, short_name
from torreon.records import Record, Resumption
from torreon.records.record import OWN_BOT
from torreon.table import BOT, Event, Opening, Table, decide, open_table
from torreon.table.bot_turn import BotTurn
from torreon.table.events import Opened

PEOPLE = "terminal"


class Host:
    def __init__(self, opening: Opening, seed: int | None) -> None:
        saved = opening.record.resumption if opening.record else None
        if seed is None:
            seed = saved.seed if saved else secrets.randbelow(10**9)
        self.seed = seed
        opened, named = _open_with_named_bots(opening, seed)
        self.table = Table([opened])
        self.named_bots = {
            seat: SeatedBot.at_table(
                name, self.table.game, Generator(seed, stream=seat).randrange(SEEDS)
            )
            for seat, name in named.items()
        }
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

    def bot_command(self, turn: BotTurn) -> str:
        bot = self.named_bots.get(turn.state.seat)
        if bot is None or turn.state.rolling:
            return turn.command(api.bot)
        return bot.command(turn.state, turn.seed)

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


def _open_with_named_bots(opening: Opening, seed: int) -> tuple[Opened, dict[int, str]]:
    """Opens a table, which knows only levels, and returns the other bots' names by seat."""
    known = ("human", *LEVELS)
    levels = [kind if kind in known else LEVELS[0] for kind in opening.seats]
    opened = open_table(replace(opening, seats=levels), PEOPLE, seed)
    named = {}
    for index, kind in enumerate(opening.seats):
        if kind not in known:
            seat = (index + 1 - opening.first) % len(levels) + 1
            player = opened["players"][seat - 1]
            player["bot"], player["name"] = OWN_BOT, player["name"] or short_name(kind)
            named[seat] = kind
    return opened, named
