"""Plays one numbered game through `games`, with any bots."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from torreon.bots import Bot, Generator
from torreon.errors import TorreonError
from torreon.games import Game, Move, State, Step
from torreon.lab.measuring.measurer import Measurer
from torreon.lab.planning.oracle import Oracle
from torreon.lab.planning.own_bots import BotError, Chooser, describe, seat_own_bot, seeded_globals
from torreon.lab.planning.players import Player, policy_of
from torreon.language import Message, quoted

_DICE_STREAM = 0
_GLOBAL_STREAM = 100
_SEEDS = 1 << 32


@dataclass(frozen=True)
class NumberedGame:
    """Everything that decides one game."""

    start: State
    players: Sequence[Player]
    seed: int
    number: int
    cap: int
    oracle: Oracle

    @property
    def game(self) -> Game:
        return self.start.game

    def play(self) -> tuple[list[Step], Measurer]:
        has_own_bots = any(player.own is not None for player in self.players)
        seed = self._stream(_GLOBAL_STREAM).randrange(_SEEDS)
        with seeded_globals(seed) if has_own_bots else nullcontext():
            return self._play()

    def _play(self) -> tuple[list[Step], Measurer]:
        state, dice = self.start, self._stream(_DICE_STREAM)
        choosers = {seat: self._seat(seat) for seat in range(1, self.game.players + 1)}
        steps: list[Step] = []
        measurer = Measurer(self.game)
        while state.winner is None and measurer.rounds < self.cap:
            step = state.roll(dice) if state.rolling else self._ask(choosers[state.seat], state)
            before, state = state, state.after(step)
            measurer.see(before, step, state)
            steps.append(step)
        return steps, measurer

    def _stream(self, stream: int) -> Generator:
        return Generator(self.seed, self.number, stream)

    def _seat(self, seat: int) -> Chooser:
        player, stream = self.players[seat - 1], self._stream(seat)
        if player.own is None:
            return Bot(self.game, policy_of(player.name, self.game, self.oracle), stream).choose
        try:
            return seat_own_bot(player.own, self.game, stream.randrange(_SEEDS))
        except (Exception, SystemExit) as error:
            problem = Message("lab.error.bot_not_made", reason=describe(error))
            raise self._failure(seat, self.start, problem) from error

    def _ask(self, chooser: Chooser, state: State) -> Move:
        try:
            answer = chooser(state)
        except (Exception, SystemExit) as error:
            problem = Message("lab.error.bot_raised", reason=describe(error))
            raise self._failure(state.seat, state, problem) from error
        try:
            move = answer if type(answer) is Move else self.game.read_step(answer)
        except TorreonError:
            move = None
        legal = state.moves()
        if move not in legal:
            moves = tuple(map(str, legal))
            problem = Message("lab.error.bot_illegal", move=quoted(answer), moves=moves)
            raise self._failure(state.seat, state, problem)
        return legal[legal.index(move)]

    def _failure(self, seat: int, state: State, problem: Message) -> BotError:
        message = Message(
            "lab.error.bot_failed",
            name=quoted(self.players[seat - 1].name),
            seat=seat,
            problem=problem,
            position=str(state),
            variant=repr(self.game),
            seats=",".join(quoted(player.name) for player in self.players),
            seed=self.seed,
            number=self.number,
        )
        return BotError(message)
