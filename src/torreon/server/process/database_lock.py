"""Keeps a second server off an SQLite file, where it would not hear of the first one's moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from torreon.errors import TorreonError
from torreon.language import Message, printable
from torreon.records.files import file_error
from torreon.server.storage.database import database_url

# This is time for a server that has just taken the lock to note its address.
_WAIT_SECONDS = 1


class AlreadyRunningError(TorreonError):
    def __init__(self, address: str) -> None:
        super().__init__(Message("server.error.running", address=printable(address)))
        self.address = address


@contextmanager
def database_lock(database: str | None) -> Iterator[Callable[[str], None]]:
    """Yields a function that notes the server's address, for any later server to report."""
    url = database_url(database)
    if url.get_backend_name() != "sqlite":
        yield lambda address: None
        return
    file = Path(url.database or "").resolve()
    # The address has a file of its own, because Windows lets nobody read a locked one.
    lock, note = FileLock(f"{file}.lock"), Path(f"{file}.address")

    def note_address(address: str) -> None:
        with suppress(OSError):  # On a full disk, the games can still be read.
            note.write_text(address, encoding="utf-8")

    try:
        try:
            lock.acquire(_WAIT_SECONDS)
        except Timeout:
            raise AlreadyRunningError(note.read_text(encoding="utf-8")) from None
        note.touch(mode=0o600)
    except OSError as error:
        raise file_error("write", file, error) from None
    try:
        yield note_address
    finally:
        lock.release()
