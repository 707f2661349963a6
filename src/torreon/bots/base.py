"""What every bot has in common."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from torreon.bots.generator import Generator
from torreon.engine import Game, Move, State
from torreon.errors import IllegalStepError, SettingsError
from torreon.language import Message

# A policy is handed the states of its own game only, and only those with a real choice.
Policy: TypeAlias = Callable[[Any, Generator], Move]


class Bot:
    def __init__(self, game: Game, policy: Policy, generator: Generator) -> None:
        self._game = game
        self._policy = policy
        self._generator = generator

    def choose(self, state: State) -> Move:
        """Returns one of the state's legal moves."""
        if state.game is not self._game and state.game != self._game:
            raise SettingsError(Message("error.bot.other_game"))
        moves = state.moves()
        if not moves:
            raise IllegalStepError(Message("error.bot.no_move", position=str(state)))
        return moves[0] if len(moves) == 1 else self._policy(state, self._generator)


def any_of(moves: Iterable[Move], generator: Generator) -> Move:
    options = tuple(moves)
    return options[generator.randrange(len(options))]


def best_of(
    state: State, moves: Iterable[Move], score: Callable[[Move], Any], generator: Generator
) -> Move:
    """Returns the move with the highest score. With one rival, a tie goes to the first.

    With more it is drawn by lot, or the low seats would take every blow and seem the worse seats.
    """
    scores = {move: score(move) for move in moves}
    highest = max(scores.values())
    tied = [move for move, scored in scores.items() if scored == highest]
    return any_of(tied, generator) if len(tied) > 1 and state.game.players > 2 else tied[0]


def at_random(state: State, generator: Generator) -> Move:
    return any_of(state.moves(), generator)
