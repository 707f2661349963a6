"""`bots.generator`, compiled. A watch holds one counter for the dice and one for each seat."""

import numpy as np

from torreon.kernels.playouts.compiling import inner
from torreon.kernels.playouts.outcome import Struct

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = np.uint64(0x94D049BB133111EB)


@inner
def _mix(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * _FIRST_FACTOR
    word = (word ^ (word >> np.uint64(27))) * _SECOND_FACTOR
    return word ^ (word >> np.uint64(31))


@inner
def seed_streams(watch: Struct, game_number: int) -> None:
    key = _mix(_mix(_GOLDEN_GAMMA + watch.seed) + _GOLDEN_GAMMA + np.uint64(game_number))
    for stream in range(1 + watch.players):
        watch.streams[stream] = _mix(key + _GOLDEN_GAMMA + np.uint64(stream))


@inner
def throw(watch: Struct, stop: int) -> int:
    """A number below `stop` from the dice's stream."""
    watch.streams[0] += _GOLDEN_GAMMA
    return _below(watch.streams[0], stop)


@inner
def pick(watch: Struct, seat: int, stop: int) -> int:
    """A number below `stop` from the stream of a seat, counted from 0."""
    watch.streams[1 + seat] += _GOLDEN_GAMMA
    return _below(watch.streams[1 + seat], stop)


@inner
def break_tie(watch: Struct, seat: int, tied: int) -> int:
    """Which of some equally good moves is played, as in `bots.base.best_of`."""
    return pick(watch, seat, tied) if tied > 1 and watch.players > 2 else 0


@inner
def _below(counter: np.uint64, stop: int) -> int:
    return int(np.int64(_mix(counter) >> np.uint64(32))) * stop >> 32
