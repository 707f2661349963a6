"""`bots.hard.network`, compiled and in floating point, and the log that self-play fills."""

from math import isqrt

import numpy as np
from numba import njit
from numba.extending import overload, register_jitable

from torreon.bots.hard.odds import ONE, root

MOST_SEATS, MOST_INPUTS, MOST_SHARED = 8, 120, 10
FIRST, SECOND, THIRD = 64, 48, 24
_CACHE_SIZE = 1 << 10

WEIGHTS = {
    "first": (MOST_INPUTS, FIRST),
    "own": (FIRST, SECOND),
    "rival": (FIRST, SECOND),
    "shared": (MOST_SHARED, SECOND),
    "third": (SECOND, THIRD),
    "third_bias": (1, THIRD),
    "last": (1, THIRD),
    "direct": (1, MOST_INPUTS),
}
JUDGE = np.dtype(
    [
        *[(name, np.float32, shape) for name, shape in WEIGHTS.items()],
        # What the network has made of seats lately, found by a hash of the seat.
        ("keys", np.int64, _CACHE_SIZE),
        ("seats", np.float32, (_CACHE_SIZE, 2 * SECOND + 1)),
        # The position being judged.
        ("inputs", np.int64, MOST_INPUTS),
        ("present", np.float32, (MOST_SEATS, 2 * SECOND + 1)),
        ("common", np.float32, SECOND),
        ("units", np.float32, (3, FIRST)),
        ("chances", np.float32, MOST_SEATS),
    ]
)
# One seat at the start of one turn. `ahead` is its chance as the mean over that turn's rolls.
ROW = np.dtype(
    [
        ("inputs", np.float32, MOST_INPUTS),
        ("shared", np.float32, MOST_SHARED),
        ("chance", np.float32),
        ("ahead", np.float32),
        ("seats", np.int32),
        # This seat's row in the next turn, if the network's own moves led there; else 0.
        ("next", np.int32),
    ]
)

compiled = njit(fastmath=True, error_model="numpy", _nrt=False)


def compile_in_place(*functions):
    """Lets compiled code call these functions of `bots`, so that they are not written twice."""
    for function in functions:
        register_jitable(_nrt=False)(function)


@overload(isqrt)
def _isqrt(amount):
    return lambda amount: int(np.sqrt(amount))


compile_in_place(root)


@compiled
def hashed(key, number):
    key = (key ^ number) * 0x2545F4914F6CDD1D
    return key ^ key >> 29


@compiled
def put(target, start, numbers):
    """Copies numbers in, and returns where they end."""
    for index in range(len(numbers)):
        target[start + index] = numbers[index]
    return start + len(numbers)


@compiled
def knows(judge, key):
    return judge.keys[key % _CACHE_SIZE] == key


@compiled
def learn_seat(judge, key, width):
    """Passes `judge.inputs` through the layers that see one seat alone."""
    judge.keys[key % _CACHE_SIZE] = key
    seat, hidden = judge.seats[key % _CACHE_SIZE], judge.units[0]
    seat[:] = 0
    hidden[:] = 0
    for index in range(width):
        if judge.inputs[index]:
            value = np.float32(judge.inputs[index] / ONE)
            seat[-1] += value * judge.direct[0, index]
            for unit in range(FIRST):
                hidden[unit] += value * judge.first[index, unit]
    for index in range(FIRST):
        value = hidden[index]
        if value > 0:
            for unit in range(SECOND):
                seat[unit] += value * judge.own[index, unit]
            for unit in range(SECOND):
                seat[SECOND + unit] += value * judge.rival[index, unit]


@compiled
def seat_at(judge, place, key):
    known = judge.seats[key % _CACHE_SIZE]
    for unit in range(2 * SECOND + 1):
        judge.present[place, unit] = known[unit]


@compiled
def share_out(judge, seats, shared):
    """Sets `judge.chances` for the first seats of `judge.present`."""
    common, second, third = judge.common, judge.units[1], judge.units[2]
    share = np.float32(1 / (seats - 1))
    common[:] = 0
    for index in range(len(shared)):
        value = np.float32(shared[index] / ONE)
        for unit in range(SECOND):
            common[unit] += value * judge.shared[index, unit]
    for place in range(seats):
        for unit in range(SECOND):
            common[unit] += share * judge.present[place, SECOND + unit]
    total = 0.0
    for place in range(seats):
        seat = judge.present[place]
        for unit in range(SECOND):
            second[unit] = common[unit] + seat[unit] - share * seat[SECOND + unit]
        put(third, 0, judge.third_bias[0])
        for index in range(SECOND):
            value = max(second[index], np.float32(0))
            for unit in range(THIRD):
                third[unit] += value * judge.third[index, unit]
        strength = seat[-1]
        for unit in range(THIRD):
            strength += max(third[unit], np.float32(0)) * judge.last[0, unit]
        judge.chances[place] = np.exp2(min(max(strength, -100), 100))
        total += judge.chances[place]
    for place in range(seats):
        judge.chances[place] /= total


@compiled
def log_seat(row, judge, width, shared, seats):
    for index in range(MOST_INPUTS):
        row.inputs[index] = judge.inputs[index] / ONE if index < width else 0
    for index in range(len(shared)):
        row.shared[index] = shared[index] / ONE
    row.seats, row.next = seats, 0
