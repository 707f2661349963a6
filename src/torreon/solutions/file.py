"""A solution's file: a line of JSON, one or two tables of cells, and a SHA-256 of all that."""

import hashlib
import json
import mmap
import os
import shutil
import struct
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from torreon.engine import Game
from torreon.errors import SolveError
from torreon.json_types import Json, json_digest
from torreon.language import Message, printable
from torreon.language.numbers import size_text
from torreon.records.files import check_writable, file_error, make_folder, write_atomically

# A change to the rules, to a layout or to this file needs a new number.
FORMAT = 2
# Format 1 lacks `error`. Files of both formats have the name that format 1 gave them.
_FIRST_FORMAT = 1
SUFFIX = ".solution"

_LONGEST_HEADER = 4096
_DIGEST_BYTES = 32
_PIECE = 1 << 20
_ABANDONED_AFTER = 3600


class Facts(NamedTuple):
    # The first seat's chance before rounding: the exact figure, or its lower and upper bound.
    first_seat: list[float]
    residual: float
    seconds: float
    # If this is not 0 there is one table, and a chance in it may be out by this much.
    error: float = 0.0

    @property
    def tables(self) -> int:
        return 1 if self.error else len(self.first_seat)


class Stored(NamedTuple):
    facts: Facts
    data: mmap.mmap
    first_cell: int


def file_name(game: Game) -> str:
    digest = json_digest({"format": _FIRST_FORMAT, **_identity(game)})
    return f"{game.name}-{digest[:16]}{SUFFIX}"


def full_scale(cell_type: str) -> int:
    """Returns the stored number that means a certain win."""
    return (1 << 8 * struct.calcsize(f"<{cell_type}")) - 1


def write_solution(path: Path, game: Game, facts: Facts, cells: Iterable[bytes]) -> None:
    header = json.dumps({"format": FORMAT, **_identity(game), **facts._asdict()}).encode() + b"\n"
    write_atomically(path, _sealed(chain([header], cells)))


def read_solution(path: Path, game: Game, table_bytes: int) -> Stored | None:
    """Returns the file's contents, or None unless it is whole and is this game's."""
    try:
        with open(path, "rb", opener=_open_movable) as file:
            line = file.readline(_LONGEST_HEADER)
            header = json.loads(line)
            if header["format"] not in (_FIRST_FORMAT, FORMAT):
                return None
            if any(header[key] != value for key, value in _identity(game).items()):
                return None
            facts = Facts(**{key: header[key] for key in Facts._fields if key in header})
            length = len(line) + facts.tables * table_bytes
            if os.fstat(file.fileno()).st_size != length + _DIGEST_BYTES:
                return None
            if _digest(file, length) != file.read():
                return None
            return Stored(facts, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), len(line))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None


def _open_movable(path: str, flags: int) -> int:
    """Windows lets a file be moved aside for a new one only if all who have it open agreed."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        share_all = 7  # Reading, writing and deleting.
        handle = _winapi.CreateFile(
            path, _winapi.GENERIC_READ, share_all, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        return msvcrt.open_osfhandle(handle, flags)
    return os.open(path, flags)


def _identity(game: Game) -> Json:
    return {"game": game.name, "rules": dict(game.settings)}


def _sealed(pieces: Iterable[bytes]) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
        yield piece
    yield digest.digest()


def _digest(file: BinaryIO, length: int) -> bytes:
    digest = hashlib.sha256()
    file.seek(0)
    for start in range(0, length, _PIECE):
        digest.update(file.read(min(_PIECE, length - start)))
    return digest.digest()


def make_room(path: Path, size: int) -> None:
    """Checks before the work, not after it, that a solution of `size` bytes can be stored."""
    folder = path.parent
    make_folder(folder)
    _remove_abandoned_drafts(folder)
    check_writable(path)
    try:
        free = shutil.disk_usage(folder).free
    except OSError as error:
        raise file_error("write", folder, error) from None
    if free < size:
        needed, left = size_text(size), size_text(free)
        raise SolveError(
            Message("solver.error.disk", folder=printable(str(folder)), needed=needed, free=left)
        )


def _remove_abandoned_drafts(folder: Path) -> None:
    """Deletes the drafts left by solvers that were killed while writing."""
    for draft in folder.glob(".*.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                draft.unlink()
