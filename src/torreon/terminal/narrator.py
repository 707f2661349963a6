"""Tells a game: its heading, its steps in words, its board and its ending."""

from collections.abc import Sequence

from rich.text import Text

from torreon.engine import Game, Roll, State, Step
from torreon.engine.display import display_of
from torreon.engine.head_start import HeadStart
from torreon.engine.series import in_series
from torreon.engine.settings import setting_text
from torreon.language import Catalogue, Message
from torreon.records import Participant, Record
from torreon.table.player import Player
from torreon.terminal.presenter import presenter_of
from torreon.terminal.roster import Roster, stand_in_seats
from torreon.terminal.screen import Screen


class Narrator:
    def __init__(
        self,
        game: Game,
        words: Catalogue,
        players: Sequence[Participant | Player] = (),
        screen: Screen | None = None,
    ) -> None:
        self.screen = screen or Screen()
        self.roster = Roster(players or (Participant(),) * game.players, words)
        self._game = game
        self._presenter = presenter_of(game)

    def say(self, *messages: Message, style: str = "") -> None:
        self.screen.write(self.roster.say(*messages), style)

    def heading(self) -> None:
        game = self._game
        changes = [setting_text(name, value) for name, value in game.changes().items()]
        title = self.roster(f"{game.name}.name")
        self.screen.write(f"{title} ({', '.join(changes)})" if changes else title, "bold")
        self.say(Message(f"{game.name}.credit"), style="dim")
        self.house_rules()
        self.say(self.roster.line_up())

    def house_rules(self) -> None:
        for rule in self._game.house_rules:
            self.say(Message("rulebook.change", setting=rule.title, value=rule.text))

    def board(self, state: State, playing: bool = True) -> None:
        self.screen.gap()
        self.screen.draw(self._presenter.board(state, self.roster, self.screen.width, playing))
        self.screen.gap()

    def position(self, state: State) -> None:
        self.screen.write_whole(self.roster("terminal.position", position=str(state)))

    def throw(self, state: State, step: Step) -> None:
        if isinstance(step, Roll):
            self.screen.draw(self._presenter.throw(state, step, self.roster, self.screen.width))

    def tell(self, state: State, steps: Sequence[Step], label: str = "") -> None:
        """Tells one step or one series, made in `state`."""
        seat, display = state.seat, display_of(state)
        story = display.tell_series(state, steps) if len(steps) > 1 else []
        if not story:
            for step in steps:
                story += display.tell(state, step)
                state = state.after(step)
        self.log(seat, story, label)

    def log(self, seat: int, messages: Sequence[Message], label: str = "") -> None:
        lead = Text.assemble((label, "dim"), ("▌ ", self.roster.colour(seat)))
        self.screen.write(self.roster.say(*messages), lead=lead)

    def head_start(self, key: str, head_start: HeadStart) -> None:
        players = zip(self.roster.names, head_start, strict=True)
        ahead = tuple(
            Message("head_start.of", name=name, count=steps) for name, steps in players if steps
        )
        self.say(Message(key, ahead=ahead or (Message("head_start.nobody"),)))

    def ending(self, state: State, outcome: Message) -> None:
        self.board(state, playing=False)
        self.say(outcome, style="bold")


def replay(record: Record, words: Catalogue, boards: bool) -> None:
    narrator = Narrator(record.game, words, record.players)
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

    narrator.roster.mark_stand_ins(stand_in_seats(record.players))
    end = record.end()
    outcome = record.result.message() if record.result else Message("terminal.unfinished")
    narrator.ending(end, outcome)
    narrator.position(end)
