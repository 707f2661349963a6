"""A policy, which is a bot in any form, as an opponent or under the yardstick."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from torreon.api import named_policy
from torreon.bots import Generator
from torreon.encodings import Mask, Observation
from torreon.engine import Game, Move, State
from torreon.language import catalogue
from torreon.own_bots import BotError, OwnBot, own_bot_in


class Chooser(Protocol):
    def choose(self, state: State, /) -> Move | str: ...


Policy: TypeAlias = (
    str
    | Chooser
    | type[Chooser]
    | Callable[[State], Move | str]
    | Callable[[Observation, Mask], Any]
)


class Player:
    """It is asked only where there is a choice, and its answer is checked."""

    def __init__(self, policy: Policy, game: Game) -> None:
        self._given, self._game = policy, game
        self._own = own_bot_in(policy)
        if self._own is None:
            self._named = named_policy(str(policy), game)
        self._bot = None if self._own is None else self._made(seed=0)

    def begin_game(self, seed: int) -> None:
        """Only a class that takes a seed is made again: another may be slow to load."""
        if self._bot and self._bot.takes_seed:
            self._bot = self._made(seed)

    def move(self, state: State, generator: Generator) -> Move:
        """The generator serves Torreón's own bots. A user's policy brings its own luck."""
        moves = state.moves()
        if len(moves) == 1:
            return moves[0]
        if self._bot is None:
            return self._named(state, generator)
        try:
            answer = self._bot.answer(state)
        except Exception as error:
            # Its author is the caller, and is best served by their own exception.
            error.add_note(catalogue("en")("own_bot.note.position", position=str(state)))
            raise
        return self._bot.legal_move(state, answer)

    def _made(self, seed: int) -> OwnBot:
        try:
            return OwnBot(self._own, self._game, seed, observes_if_unsure=True)
        except BotError as error:
            raise error.__cause__ or error from None

    def __reduce__(self) -> tuple[object, ...]:
        # A level's policy may be a closure, which cannot be pickled as its name can.
        mid_game = {"_bot": self._bot} if self._bot and self._bot.takes_seed else None
        return Player, (self._given, self._game), mid_game
