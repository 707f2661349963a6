"""Where a game is saved. No save ever destroys a file that holds something else."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

from torreon.errors import RecordError, TorreonError
from torreon.installation import data_folder
from torreon.json_types import Json
from torreon.language import Message, printable
from torreon.records import check_writable, load_file, read_record, write_atomically
from torreon.records.files import file_error, is_stream, make_folder
from torreon.records.record import file_bytes


class SaveFile:
    """The file of one game. Without a path, one is made in the data folder when first needed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._known = None if path is None else _contents(path)

    @classmethod
    def claim(cls, path: Path) -> tuple["SaveFile", Path | None]:
        """Takes a file that a user named. Also says where a game that it held was moved to."""
        check_writable(path)
        if not _contents(path):
            return cls(path), None
        try:
            load_file(path, read_record)
        except TorreonError:
            raise RecordError(Message("terminal.error.occupied", file=shown(path))) from None
        aside = _reserve(path)
        write_atomically(aside, _contents(path) or b"")
        return cls(path), aside

    @property
    def repeatable(self) -> bool:
        """A device or a pipe would get every save, one after another."""
        return self.path is None or not is_stream(self.path)

    def write(self, record: Json) -> Path:
        if self.path is None:
            self.path = _new_path(record["game"])
        elif _contents(self.path) not in (self._known, None):
            raise RecordError(Message("terminal.error.changed", file=shown(self.path)))
        data = file_bytes(record)
        try:
            write_atomically(self.path, data)
        finally:
            # Read back, since Ctrl-C may fall on either side of the write.
            self._known = _contents(self.path)
        return self.path


def shown(path: Path) -> str:
    return printable(str(path))


def _contents(path: Path) -> bytes | None:
    return load_file(path, bytes) if os.path.isfile(path) else None  # noqa: PTH113 - never raises


def _new_path(game: str) -> Path:
    folder = data_folder() / "games"
    make_folder(folder)
    return _reserve(folder / f"{game}-{datetime.now():%Y%m%d-%H%M%S}.json")


def _reserve(wanted: Path) -> Path:
    """Creates the file, or else the first free one of `NAME.1.json`, `NAME.2.json` and so on."""
    path, numbers = wanted, count(1)
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_name(f"{wanted.stem}.{next(numbers)}{wanted.suffix}")
        except OSError as error:
            raise file_error("write", path, error) from None
        else:
            return path
