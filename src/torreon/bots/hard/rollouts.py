"""Judges a position of any game by playing on from it at random."""

from torreon.bots.base import at_random
from torreon.bots.generator import Generator
from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.odds import CERTAIN, Chances
from torreon.engine import State

# A game that is still running after this many steps counts alike for every seat.
_MOST_STEPS = 500
_DICE, _MOVES = range(2)


class Rollouts(Evaluator):
    """Every position meets the same dice, so that luck mostly cancels between two moves."""

    def __init__(self, games: int, seed: int = 0) -> None:
        self._games = games
        self._seed = seed

    def judges(self, state: State) -> bool:
        return True

    def chances(self, state: State) -> Chances:
        players = state.game.players
        winners = [self._winner(state, number) for number in range(self._games)]
        shares = [
            winners.count(seat) * players + winners.count(None) for seat in range(1, players + 1)
        ]
        return tuple(share * CERTAIN // sum(shares) for share in shares)

    def _winner(self, state: State, number: int) -> int | None:
        dice, moves = Generator(self._seed, number, _DICE), Generator(self._seed, number, _MOVES)
        for _ in range(_MOST_STEPS):
            if state.winner is not None:
                break
            state = state.after(state.roll(dice) if state.rolling else at_random(state, moves))
        return state.winner
