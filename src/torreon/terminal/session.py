"""Runs a game: lets bots play, makes the steps that leave no choice, and asks for the rest."""

import time

from rich.text import Text

from torreon.engine import ROUND_CAP, State
from torreon.engine.display import Risk, display_of, label_sentences
from torreon.engine.series import as_command, in_series
from torreon.errors import HouseRuleError, NotationError, TorreonError, with_guess
from torreon.language import Catalogue, Message, quoted
from torreon.learning import learn
from torreon.own_bots import BotError
from torreon.table import due
from torreon.table.bot_turn import PACES, deadlock, ending
from torreon.terminal.commands import command_words
from torreon.terminal.host import Host
from torreon.terminal.menu import read_answer, show_menu, tidy
from torreon.terminal.narrator import Narrator
from torreon.terminal.progress import solve_with_progress
from torreon.terminal.roster import stand_in_seats
from torreon.terminal.saver import Saver
from torreon.terminal.screen import Screen


class Session:
    def __init__(self, host: Host, screen: Screen, words: Catalogue) -> None:
        self.host = host
        self.narrator = Narrator(host.table.game, words, host.table.players, screen)
        self.saver = Saver(host, self.narrator)
        self._attended = bool(host.table.people())
        self._watched = self._attended or screen.live

    def run(self) -> None:
        """Plays to the end, or until input ends. However it stops, the game is saved."""
        # Bots that run in bulk, or into `head`, would fill the data folder.
        worth_saving = self._attended or self.saver.has_file
        try:
            self._welcome()
            self._play()
        except EOFError:
            pass
        except (BotError, HouseRuleError):
            worth_saving = True
            raise
        except KeyboardInterrupt:
            worth_saving = True
            self.narrator.screen.draw([Text()])  # The terminal may have echoed ^C.
            raise
        finally:
            if worth_saving:
                self.saver.close()

    def prepare_bots(self, words: Catalogue) -> None:
        """Solves or learns the game now, with a progress bar, if a bot needs that."""
        table = self.host.table
        if any(player.bot == "perfect" for player in table.players):
            solve_with_progress(table.game, words)
        if any(player.bot == "hard" for player in table.players):
            learn(table.game, words=words)

    def present(self) -> None:
        """Shows the board, and the question that the person to move has to answer."""
        narrator, state = self.narrator, self.host.state
        narrator.board(state)
        if notices := _notices(state):
            narrator.say(*notices, style="bold")
        show_menu(narrator.screen, narrator.roster, state)
        risks = _risks(state)
        for risk in dict.fromkeys(risks.values()):
            moves = tuple(move for move in risks if risks[move] == risk)
            narrator.say(Message(f"terminal.{risk}", moves=moves, count=len(moves)), style="bold")
        if stalled := deadlock(self.host.table.play):
            narrator.say(stalled.why, Message("terminal.deadlock"))

    def mark_stand_ins(self) -> None:
        self.narrator.roster.mark_stand_ins(stand_in_seats(self.host.table.players))

    def _welcome(self) -> None:
        narrator, table = self.narrator, self.host.table
        narrator.heading()
        if any(head_start := tuple(player.head_start for player in table.players)):
            narrator.head_start("head_start.now", head_start)
        for caution in table.game.cautions():
            narrator.say(caution)
        if not table.real_dice:
            narrator.say(Message("terminal.seed", seed=self.host.seed), style="dim")
        if self._attended:
            narrator.say(Message("terminal.welcome"))
        else:
            narrator.say(Message("terminal.unattended", rounds=ROUND_CAP))
        narrator.screen.gap()

    def _play(self) -> None:
        table = self.host.table
        while (outcome := ending(table)) is None:
            if turn := due(table):
                time.sleep(turn.pause)
                self._step(self.host.bot_command(turn), by_bot=True)
            elif self.host.asks(self.host.state):
                self._ask()
            else:
                self._step_unasked()
        self.narrator.ending(self.host.state, outcome)

    def _step(self, command: str, by_bot: bool = False) -> None:
        play, before = self.host.table.play, self.host.state
        told = len(play.steps)
        self.host.submit(command, by_bot)
        for _, states, steps in in_series(before, play.steps[told:]):
            if self._watched:
                self.narrator.throw(states[0], steps[0])
            self.narrator.tell(states[0], steps)
        # With people at the table, the board is drawn when one of them is asked.
        turn_over = self.host.state.seat != before.seat and not play.result
        if turn_over and self._watched and not self._attended:
            self.narrator.board(self.host.state)

    def _step_unasked(self) -> None:
        state = self.host.state
        time.sleep(PACES[self.host.table.pace] / 2)
        if state.rolling:
            self._step("roll")
            return
        if notices := _notices(state):
            self.narrator.log(state.seat, notices)
        if notices and not state.moves()[0].places:
            self.host.submit(str(state.moves()[0]))  # The notice has said all that there is to say.
        else:
            self._step(_forced_series(state))

    def _ask(self) -> None:
        """Asks until something changes at the table."""
        narrator, table = self.narrator, self.host.table
        self.saver.autosave()
        self.present()
        version = table.version
        while table.version == version:
            line = narrator.screen.ask(f"{narrator.roster.names[self.host.state.seat - 1]}> ")
            try:
                self._obey(line)
            except TorreonError as error:
                narrator.say(error.reason, style="bold")

    def _obey(self, line: str) -> None:
        if not tidy(line):
            raise NotationError(Message("terminal.welcome"))
        first, *rest = line.split(maxsplit=1)
        commands = command_words()
        # A house rule's verb may be a command's name in some language, such as `salir`.
        is_move = any(move.verb == tidy(first) for move in self.host.state.moves())
        if not is_move and (command := commands.get(tidy(first))):
            if rest and not command.takes_text:
                raise NotationError(Message("table.error.unreadable", text=quoted(line)))
            command.run(self, "".join(rest))
            return
        answer = read_answer(self.host.state, line)
        verb, verbs = answer.replace(";", " ; ").split()[0], [*self.host.table.game.verbs, "roll"]
        if verb not in verbs:
            problem = Message("error.unknown.answer", name=quoted(verb))
            guessed = with_guess(problem, verb, [*verbs, *commands])
            raise NotationError(guessed or Message("terminal.error.answer", problem=problem))
        if answer == "roll" and not self.host.state.rolling:
            raise NotationError(Message("refusal.move_first"))
        if self._is_meant(answer):
            self._step(answer)

    def _is_meant(self, answer: str) -> bool:
        """Confirms a risky move. Piped input is not asked: its next line would be the reply."""
        narrator, state = self.narrator, self.host.state
        if not narrator.screen.at_keyboard or state.rolling:
            return True
        # A move can be typed in several ways, and may be the first of a series.
        risk = _risks(state).get(str(state.game.read_step(answer.split(";")[0])))
        words = narrator.roster.words
        return not risk or narrator.screen.agrees(words, Message(f"terminal.{risk}.question"))


def _risks(state: State) -> dict[str, Risk]:
    return {str(move): risk for move, risk in display_of(state).risks(state).items()}


def _forced_series(state: State) -> str:
    """Returns a forced move with its repeats, such as every marker going to the only tower."""
    seat, moves, series = state.seat, state.moves(), []
    while state.seat == seat and state.moves() == moves:
        series.append(moves[0])
        state = state.after(moves[0])
    return as_command(series)


def _notices(state: State) -> list[Message]:
    display = display_of(state)
    return [*display.notices(state), *label_sentences(state), *display.reminders(state)]
