"""Reads and writes users' files. A write is whole or does not happen."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from torreon.errors import RecordError, TorreonError
from torreon.language import Message, printable
from torreon.records.text import MAX_RECORD_BYTES

Loaded = TypeVar("Loaded")

_TRANSLATED_REASONS = (errno.ENOENT, errno.EACCES, errno.EISDIR, errno.ENOSPC)


def load_file(path: Path, read: Callable[[bytes], Loaded]) -> Loaded:
    """Reads a file and parses it with `read`. Any error names the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise file_error("read", path, error) from None
    try:
        return read(data)
    except TorreonError as error:
        problem = Message("error.file.in", file=printable(str(path)), problem=error.message)
        raise type(error)(problem) from None


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    pieces = [data] if isinstance(data, bytes) else data
    try:
        _check_target(path)
        if is_stream(path):
            path.write_bytes(b"".join(pieces))
        else:
            _replace(Path(os.path.realpath(path)), pieces)
    except OSError as error:
        raise file_error("write", path, error) from None


def check_writable(path: Path) -> None:
    """Raises what `write_atomically` would, before there is any work to lose. Changes nothing."""
    try:
        _check_target(path)
        if not is_stream(path):
            draft = _draft_of(Path(os.path.realpath(path)))
            draft.touch(exist_ok=False)
            draft.unlink()
    except OSError as error:
        raise file_error("write", path, error) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", folder, error) from None


def is_stream(path: Path) -> bool:
    """Whether this is a device or a pipe, such as /dev/stdout, which no file may replace."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _check_target(path: Path) -> None:
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    # Renaming over a read-only file would succeed, against its owner's wish.
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(8)}.part")


def _replace(path: Path, pieces: Iterable[bytes]) -> None:
    draft = _draft_of(path)
    try:
        with draft.open("xb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        _move_over(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _move_over(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError:
        if sys.platform != "win32" or not path.exists():
            raise
        # Windows will not replace a file that is mapped into memory, but will rename it.
        aside = path.rename(_draft_of(path))
        try:
            draft.rename(path)
        except OSError:
            aside.rename(path)
            raise
        with suppress(OSError):
            aside.unlink()


def file_error(action: str, path: Path, error: OSError) -> RecordError:
    reason: str | Message = error.strerror or type(error).__name__
    if error.errno in _TRANSLATED_REASONS:
        reason = Message(f"error.file.reason.{errno.errorcode[error.errno]}")
    return RecordError(Message(f"error.file.{action}", file=printable(str(path)), reason=reason))
