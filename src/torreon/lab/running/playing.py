"""Plays one numbered game through `games`, with any bots."""

import copy
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TypeAlias

from torreon.bots import Bot, Generator
from torreon.engine import Game, Move, State, Step
from torreon.lab.measuring.measurer import Measurer
from torreon.lab.planning.oracle import Oracle
from torreon.lab.planning.players import Player, policy_of
from torreon.language import Message, quoted
from torreon.own_bots import BotError, OwnBot, describe, seeded_globals
from torreon.own_bots.seating import SEEDS

_DICE_STREAM = 0
_GLOBAL_STREAM = 100

Chooser: TypeAlias = Callable[[State], Move]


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
        seed = self._stream(_GLOBAL_STREAM).randrange(SEEDS)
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
            return OwnBot(_unused(player.own), self.game, stream.randrange(SEEDS)).choose
        except BotError as error:
            raise self._failure(seat, self.start, error.message) from error.__cause__

    def _ask(self, chooser: Chooser, state: State) -> Move:
        try:
            return chooser(state)
        except BotError as error:
            raise self._failure(state.seat, state, error.message) from error.__cause__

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


def _unused(own: object) -> object:
    """An object is copied, so that no game depends on those that its worker played before."""
    try:
        return copy.deepcopy(own) if hasattr(own, "choose") else own
    except Exception as error:
        raise BotError(Message("own_bot.error.not_made", reason=describe(error))) from error
