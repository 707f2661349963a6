"""The simple bots of The Three Towers under house rules."""

from dataclasses import replace

from torreon.bots.base import best_of
from torreon.bots.generator import Generator
from torreon.bots.house import HouseBots, outcome
from torreon.engine import Move
from torreon.games.three_towers.bots import BOTS as PLAIN_BOTS
from torreon.games.three_towers.bots import simple
from torreon.games.three_towers.house.interface import State

_MOST_MOVES_IN_A_ROW = 3


def score(state: State, move: Move, further: int = _MOST_MOVES_IN_A_ROW) -> int:
    """Scores a move by the best that the mover can go on to do before another roll."""
    after = state.after_legal(move)
    if further and after.seat == state.seat and (following := after.moves()):
        # Between equals, the move that leaves more to choose from.
        return max(score(after, one, further - 1) for one in following) + (len(following) > 1)
    ending = outcome(after, state.seat) if state.house.changes("winner") else 0
    return simple.score_of(state, move, after) + ending


def medium(state: State, generator: Generator) -> Move:
    return best_of(state, state.moves(), lambda move: score(state, move), generator)


BOTS = HouseBots(replace(PLAIN_BOTS, medium=medium), score).simple()
