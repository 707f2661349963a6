"""The folder in which solutions are kept."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from torreon.errors import SolveError
from torreon.language import Message, printable
from torreon.records.files import check_writable, file_error
from torreon.solutions.amounts import size_text

_ABANDONED_AFTER = 3600


def make_room(path: Path, size: int) -> None:
    """Checks before the work, not after it, that a solution of `size` bytes can be stored."""
    folder = path.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(folder)
        free = shutil.disk_usage(folder).free
    except OSError as error:
        raise file_error("write", folder, error) from None
    check_writable(path)
    if free < size:
        needed, left = size_text(size), size_text(free)
        raise SolveError(
            Message("solver.error.disk", folder=printable(str(folder)), needed=needed, free=left)
        )


def _remove_abandoned_drafts(folder: Path) -> None:
    """A solver that was killed while writing leaves its draft behind."""
    for draft in folder.glob(".*.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                draft.unlink()
