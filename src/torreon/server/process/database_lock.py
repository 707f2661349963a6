"""Keeps a second server off an SQLite file, where it would not hear of the first one's moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import SQLAlchemyError

from torreon.errors import TorreonError
from torreon.language import Message, printable
from torreon.records.files import file_error
from torreon.server.options import DAY
from torreon.server.storage import households
from torreon.server.storage.database import database_url
from torreon.server.tables import keys

# This is time for a server that has just taken the lock to note its address.
_WAIT_SECONDS = 1


@contextmanager
def database_lock(
    database: str | None, open_first: Callable[[str], None] | None
) -> Iterator[Callable[[str], None]]:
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
            held = lock.acquire(_WAIT_SECONDS)
        except Timeout:
            first = note.read_text(encoding="utf-8")
            if open_first:
                open_first(_with_own_pass(first, url))
            raise TorreonError(Message("server.error.running", address=printable(first))) from None
        note.touch(mode=0o600)
    except OSError as error:
        raise file_error("write", file, error) from None
    with held:
        yield note_address


def _with_own_pass(address: str, url: URL) -> str:
    """A link to the computer's own household. The schema is the first server's, and stays so."""
    secret = keys.new_token()
    try:
        with create_engine(url, poolclass=NullPool).begin() as db:
            households.add_passes(db, households.OWN, [keys.digest(secret)], DAY)
    except SQLAlchemyError:
        return address
    return f"{address}#/household/{secret}"
