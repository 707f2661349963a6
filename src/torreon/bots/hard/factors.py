"""A solved table in little room: the mover's lead is the product of two short vectors.

A file is one line of JSON, with the names of the forms that a seat can have and of those that the
fit has read, and then each form's vectors as 16-bit integers.
"""

import json
import struct
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from operator import mul
from typing import TypeAlias

from torreon.bots.hard.odds import PRECISION

Vector: TypeAlias = tuple[int, ...]

# Vectors are stored in parts of 2**SCALE.
SCALE = 11


class Factors:
    def __init__(self, path: Traversable) -> None:
        line, self._data = path.read_bytes().split(b"\n", 1)
        header = json.loads(line)
        self.landmarks = frozenset(header["landmarks"])
        self._numbers = {name: number for number, name in enumerate(header["forms"])}
        self._vectors: int = header["vectors"]
        self._vector = struct.Struct(f"<{header['rank']}h")

    def vectors(self, form: str) -> list[Vector]:
        first = self._numbers[form] * self._vectors
        return [
            self._vector.unpack_from(self._data, number * self._vector.size)
            for number in range(first, first + self._vectors)
        ]


def lead(mover: Vector, waiter: Vector) -> int:
    product: int = sum(map(mul, mover, waiter))
    return product >> (2 * SCALE - PRECISION)


def pack(
    forms: Sequence[str], landmarks: Sequence[str], vectors: Sequence[Sequence[Sequence[int]]]
) -> bytes:
    """Returns the bytes of the file that holds each form's vectors."""
    header = {
        "vectors": len(vectors[0]),
        "rank": len(vectors[0][0]),
        "forms": forms,
        "landmarks": landmarks,
    }
    numbers = [number for form in vectors for vector in form for number in vector]
    line = json.dumps(header, separators=(",", ":")).encode()
    return line + b"\n" + struct.pack(f"<{len(numbers)}h", *numbers)
