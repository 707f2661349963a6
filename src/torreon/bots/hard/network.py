"""A small neural network that gives each seat a strength. It counts in integers.

A seat's inputs pass through one layer, and then make two vectors: one for judging the seat itself,
and one for judging its rivals. A seat's own vector, the mean of its rivals' and one made from what
all seats share are added, and pass through two more layers.

A file is one line of JSON with each matrix's shape, and then the matrices as 16-bit integers.
"""

import json
import struct
from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from itertools import compress
from operator import mul
from typing import NamedTuple, TypeAlias

from torreon.bots.hard.odds import PRECISION

Matrix: TypeAlias = Sequence[Sequence[int]]

# Weights are stored in parts of 2**SCALE.
SCALE = 11
_LANE = 32


class Layer:
    """A matrix whose rows are each one long integer, with 32 bits for every column.

    One multiplication then scales a whole row, which is ten times as fast as a loop in Python.
    """

    def __init__(self, matrix: Matrix) -> None:
        self._rows = [_packed(row) for row in matrix]
        self._lanes = struct.Struct(f"<{len(matrix[0])}I")
        self._ones = _packed([1] * len(matrix[0]))
        self._signs = self._ones << _LANE - 1

    def sums(self, inputs: Sequence[int]) -> int:
        """Returns the weighted sums, still packed. Layers of one width can add theirs."""
        total: int = sum(map(mul, filter(None, inputs), compress(self._rows, inputs)))
        return total

    def rectified(self, sums: int) -> tuple[int, ...]:
        """Applies ReLU: returns each sum, or 0 if it is negative."""
        raised = sums + self._signs
        positive = raised >> _LANE - 1 & self._ones
        kept = raised >> SCALE & positive * ((1 << _LANE - 1 - SCALE) - 1)
        return self._lanes.unpack(kept.to_bytes(self._lanes.size, "little"))


class Seat(NamedTuple):
    """The network's outputs for one seat, before the seats are compared."""

    direct: int
    own: int
    as_rival: int


class Network:
    def __init__(self, path: Traversable) -> None:
        matrices = unpack(path.read_bytes())
        self._first, self._own, self._rival, self._shared, self._third = (
            Layer(matrices[name]) for name in ("first", "own", "rival", "shared", "third")
        )
        self._direct, self._third_bias, self._last = (
            matrices[name][0] for name in ("direct", "third_bias", "last")
        )
        self._bias = _packed(self._third_bias) << PRECISION

    def seat(self, inputs: Sequence[int], rivals: int, extra: int = 0) -> Seat:
        """Runs one seat's inputs through the first layers. `extra` is added to its strength."""
        hidden = self._first.rectified(self._first.sums(inputs))
        share = hidden if rivals == 1 else [unit // rivals for unit in hidden]
        direct = sum(map(mul, inputs, self._direct)) + (extra << SCALE)
        return Seat(direct, self._own.sums(hidden), self._rival.sums(share))

    def shared(self, inputs: Sequence[int]) -> int:
        return self._shared.sums(inputs)

    def strengths(self, seats: Sequence[Seat], shared: int) -> list[int]:
        common = shared + sum([seat.as_rival for seat in seats])
        strengths = []
        for direct, own, as_rival in seats:
            second = self._own.rectified(common + own - as_rival)
            third = self._third.rectified(self._third.sums(second) + self._bias)
            strengths.append(direct + sum(map(mul, third, self._last)) >> SCALE)
        return strengths


def pack(matrices: Mapping[str, Matrix]) -> bytes:
    shapes = {name: (len(matrix), len(matrix[0])) for name, matrix in matrices.items()}
    numbers = [number for matrix in matrices.values() for row in matrix for number in row]
    return json.dumps(shapes).encode() + b"\n" + struct.pack(f"<{len(numbers)}h", *numbers)


def unpack(content: bytes) -> dict[str, Matrix]:
    line, data = content.split(b"\n", 1)
    matrices: dict[str, Matrix] = {}
    for name, (rows, columns) in json.loads(line).items():
        row = struct.Struct(f"<{columns}h")
        matrices[name] = list(row.iter_unpack(data[: rows * row.size]))
        data = data[rows * row.size :]
    return matrices


def _packed(numbers: Sequence[int]) -> int:
    return sum([number << _LANE * lane for lane, number in enumerate(numbers)])
