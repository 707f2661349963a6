"""The network's weights, and how a batch of positions improves them."""

import numpy as np

from fitting.networks.judging import WEIGHTS
from torreon.bots.hard import network

_LN_2 = np.float32(np.log(2))
_LARGEST_WEIGHT = (2**15 - 1) / 2**network.SCALE


def fresh_weights(width, shared, by_length, random):
    """A network that at first judges by its first two inputs, the length of the race or siege."""
    rows = {"first": width, "shared": shared}
    weights = {}
    for name, (inputs, units) in WEIGHTS.items():
        inputs = rows.get(name, inputs)
        weights[name] = random.normal(0, max(inputs, 20) ** -0.5, (inputs, units))
    weights["last"] *= 0.1
    weights["direct"] = by_length * (np.eye(1, width) + 2 * np.eye(1, width, 1))
    return {name: matrix.astype(np.float32) for name, matrix in weights.items()}


def packed(weights):
    scale = 2**network.SCALE
    return network.pack(
        {name: np.rint(it * scale).astype(int).tolist() for name, it in weights.items()}
    )


def unpacked(content):
    matrices = network.unpack(content)
    return {name: np.float32(matrix) / 2**network.SCALE for name, matrix in matrices.items()}


def slopes(weights, inputs, shared, seats, targets):
    """The gradient of the cross-entropy. Each position has as many rows as `seats` says."""
    starts = np.cumsum(seats) - seats
    rivals = np.repeat(seats - 1, seats).astype(np.float32)[:, None]

    def over_seats(rows, ufunc=np.add):
        return np.repeat(ufunc.reduceat(rows, starts), seats, axis=0)

    first = np.maximum(inputs @ weights["first"], 0)
    as_rival = first @ weights["rival"]
    joined = first @ weights["own"] + (over_seats(as_rival) - as_rival) / rivals
    second = np.maximum(joined + shared @ weights["shared"], 0)
    third = np.maximum(second @ weights["third"] + weights["third_bias"], 0)
    strengths = third @ weights["last"].T + inputs @ weights["direct"].T
    odds = np.exp2(strengths - over_seats(strengths, np.maximum))

    at_strength = (odds / over_seats(odds) - targets[:, None]) * (_LN_2 / len(seats))
    at_third = at_strength * weights["last"] * (third > 0)
    at_second = at_third @ weights["third"].T * (second > 0)
    at_rival = (over_seats(at_second) - at_second) / rivals
    at_first = (at_second @ weights["own"].T + at_rival @ weights["rival"].T) * (first > 0)
    return {
        "first": inputs.T @ at_first,
        "own": first.T @ at_second,
        "rival": first.T @ at_rival,
        "shared": shared.T @ at_second,
        "third": second.T @ at_third,
        "third_bias": at_third.sum(axis=0, keepdims=True),
        "last": at_strength.T @ third,
        "direct": at_strength.T @ inputs,
    }


class Soap:
    """Adam along the principal axes of a matrix's gradients, an optimiser known as SOAP."""

    _MOMENTUM, _MEMORY, _REFRESH = 0.95, 0.99, 40
    # Without it the weights drift outwards, and a long fit is ruined when they meet their bounds.
    _DECAY = 0.02

    def __init__(self, matrix):
        self._matrix = matrix
        self._steps = 0
        self._mean, self._square = np.zeros_like(matrix), np.zeros_like(matrix)
        self._moments = [np.zeros((size, size), np.float32) for size in matrix.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in matrix.shape]

    def step(self, slope, rate):
        self._steps += 1
        self._mean += (1 - self._MOMENTUM) * (slope - self._mean)
        for moment, latest in zip(self._moments, (slope @ slope.T, slope.T @ slope), strict=True):
            moment += (1 - self._MEMORY) * (latest - moment)
        if self._steps % self._REFRESH == 2:
            self._turn_axes()
        left, right = self._axes
        self._square += (1 - self._MEMORY) * ((left.T @ slope @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - self._MEMORY**self._steps)) + 1e-8
        self._matrix *= 1 - rate * self._DECAY
        self._matrix -= rate * (left @ (left.T @ self._mean @ right / size) @ right.T)
        np.clip(self._matrix, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=self._matrix)

    def _turn_axes(self):
        axes = [np.float32(np.linalg.eigh(np.float64(moment))[1]) for moment in self._moments]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = left @ self._square @ right.T, axes
