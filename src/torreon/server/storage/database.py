"""Opens a database by its URL and brings its schema up to date."""

import errno
import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from torreon.errors import TorreonError
from torreon.installation import data_folder
from torreon.language import Message, printable
from torreon.records.files import file_error
from torreon.server.errors import StorageError, refusal

_MIGRATION_LOCK = 0x746F7272
_POSTGRES_DISK_FULL = "53100"
_POSTGRES_DAMAGED = ("XX001", "XX002")
_SQLITE_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def open_database(address: str | None) -> Engine:
    url = database_url(address)
    engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)
    try:
        migrate(engine)
    except (SQLAlchemyError, CommandError) as error:
        engine.dispose()
        if isinstance(error, CommandError):
            raise refusal(500, "database_newer", database=shown(url)) from None
        raise refusal(500, "database_open", database=shown(url), reason=reason(error)) from None
    return engine


def shown(url: URL) -> str:
    """The URL without its password, which may also stand in the query."""
    if url.get_backend_name() == "sqlite":
        return printable(url.database or "")
    return printable(url.set(drivername="postgresql", query={}).render_as_string())


def reason(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return printable(str(cause).partition("\n")[0])


def is_damage(cause: BaseException | None) -> bool:
    return (
        getattr(cause, "sqlite_errorname", "").startswith(_SQLITE_DAMAGED)
        or getattr(cause, "sqlstate", None) in _POSTGRES_DAMAGED
    )


def damaged() -> StorageError:
    """Makes the error for a damaged database. It is no 503, which a page would retry for ever."""
    return StorageError(Message("server.error.damaged"), 500)


def storage_error(error: Exception) -> StorageError:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if is_damage(cause):
        return damaged()
    full = (
        getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
        or getattr(cause, "errno", None) == errno.ENOSPC
    )
    if full:
        return StorageError(Message("server.error.disk_full"), 507)
    return StorageError(Message("server.error.storage"), 503)


def migrate(engine: Engine) -> None:
    """In one locked transaction, so that processes may start together or be killed meanwhile."""
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def database_url(address: str | None) -> URL:
    if address is None:
        return URL.create("sqlite", database=str(data_folder() / "tables.sqlite"))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise refusal(500, "database_url") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return URL.create("sqlite", database=url.database)
    raise refusal(500, "database_url")


def _sqlite(url: URL) -> Engine:
    path = Path(url.database or "")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the secrets of games under way.
    except OSError as error:
        raise file_error("write", path, error) from None
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: object) -> None:
        # FULL flushes the log at every commit; `fullfsync` makes macOS flush the drive's cache too.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise TorreonError(Message("cli.error.extra", extra="postgres"))
    # Without these, a database that vanishes from the network would hang its callers for hours.
    timeouts = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    url = url.update_query_dict({**timeouts, **url.query})
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=6)

    @event.listens_for(engine, "connect")
    def wait_for_the_disk(connection: Any, record: object) -> None:
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false)"
            " WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    return engine
