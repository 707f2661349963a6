"""Whole games between simple bots, compiled.

Game number n of a seed is the same here as with the Python rules and bots, step for step.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from torreon.bots.simple import strategies
from torreon.engine import Game, State
from torreon.engine.parts import required
from torreon.language import Message
from torreon.playout.outcome import OUTCOME, WATCH, Outcomes, Struct, blank

# A kernel knows a bot by its place in `compiled_bots`.
RANDOM, GENTLE, EASY, MEDIUM, FIRST_STRATEGY = range(5)


class Playout(NamedTuple):
    # From the position in which every game begins.
    prepare: Callable[[Any], Struct]
    play_games: Callable[[Struct, Struct, Outcomes], None]


_ready: set[str] = set()


def compiled_bots(game: Game) -> tuple[str, ...]:
    return ("random", "gentle", "easy", "medium", *strategies(game))


def can_play(game: Game, bots: Sequence[str]) -> bool:
    # The bots come first: Numba is slow to import, and workers with Python bots never need it.
    return set(bots) <= set(compiled_bots(game)) and game.parts.playout is not None


def play(
    start: State, bots: Sequence[str], seed: int, numbers: range, cap: int, watch: Struct = None
) -> Outcomes:
    """Plays the games of these numbers, each for at most `cap` rounds, without holding the GIL.

    They begin at `start`, which must not be over. A `watch` that is handed in is left with
    the steps of the last game.
    """
    game = start.game
    if watch is None:
        watch = blank(WATCH)
    known = compiled_bots(game)
    watch["bots"][: len(bots)] = [known.index(name) for name in bots]
    watch["players"], watch["seed"], watch["cap"] = game.players, seed % (1 << 64), cap
    outcomes = np.zeros(len(numbers), OUTCOME)
    outcomes["number"] = np.arange(numbers.start, numbers.stop, numbers.step)
    playout = required(game.parts.playout, game, Message("part.no_playout"))
    playout.play_games(playout.prepare(start), watch, outcomes)
    return outcomes


def compile_for(game: Game) -> None:
    """Compiles the game's playout or loads it from the cache, unless that is done."""
    if game.name not in _ready:
        play(game.start(), (), seed=0, numbers=range(0), cap=0)
        _ready.add(game.name)
