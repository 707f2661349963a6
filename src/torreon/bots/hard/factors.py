"""A compressed solution: the mover's lead is the dot product of two short vectors.

Each form that a seat can have has some vectors for when it moves, and as many for when it waits.
A file is compressed with zlib. It holds one line of JSON, and then 16-bit integers, in a run of
all the forms for each component of each vector. A form's later vectors are stored as differences.
"""

import json
import struct
import zlib
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from operator import add, mul, sub
from typing import NamedTuple, TypeAlias

from torreon.bots.hard.odds import PRECISION

Vector: TypeAlias = tuple[int, ...]


class Vectors(NamedTuple):
    moving: Sequence[Vector]
    waiting: Sequence[Vector]


class Factors:
    def __init__(self, path: Traversable) -> None:
        line, self._data = zlib.decompress(path.read_bytes()).split(b"\n", 1)
        header = json.loads(line)
        self._numbers = {name: number for number, name in enumerate(header["forms"])}
        self._rank: int = header["rank"]
        self._scale: int = header["scale"]

    def vectors(self, form: str) -> Vectors:
        offsets = range(2 * self._numbers[form], len(self._data), 2 * len(self._numbers))
        numbers = [struct.unpack_from("<h", self._data, offset)[0] for offset in offsets]
        half = len(numbers) // 2
        return Vectors(self._added_up(numbers[:half]), self._added_up(numbers[half:]))

    def _added_up(self, differences: list[int]) -> list[Vector]:
        vectors = [tuple(differences[: self._rank])]
        for start in range(self._rank, len(differences), self._rank):
            vectors.append(tuple(map(add, vectors[-1], differences[start:])))
        return vectors

    def lead(self, moving: Vector, waiting: Vector) -> int:
        product: int = sum(map(mul, moving, waiting))
        return product >> (2 * self._scale - PRECISION)


def pack(forms: dict[str, Vectors], scale: int) -> bytes:
    """Returns the bytes of a file. The vectors are given in parts of 2**scale."""
    rows = [[*_differences(one.moving), *_differences(one.waiting)] for one in forms.values()]
    numbers = [number for run in zip(*rows, strict=True) for number in run]
    rank = len(next(iter(forms.values())).moving[0])
    header = json.dumps({"rank": rank, "scale": scale, "forms": list(forms)}).encode()
    return zlib.compress(header + b"\n" + struct.pack(f"<{len(numbers)}h", *numbers), 9)


def _differences(vectors: Sequence[Vector]) -> list[int]:
    numbers = [number for vector in vectors for number in vector]
    return [*vectors[0], *map(sub, numbers[len(vectors[0]) :], numbers)]
