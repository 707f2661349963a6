"""The households' rows. Each function is one transaction's work, for `Store.read` or `write`."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    delete,
    exists,
    func,
    insert,
    select,
    union,
    update,
)

from torreon.server.errors import over_limit, refusal
from torreon.server.options import DAY, MB
from torreon.server.storage.schema import device_passes, devices, entries, events, seats, tables

# The id of the household that belongs to the server's own computer.
OWN = "own"
# A removed entry keeps its row, or a device that still has it would send it again.
REMOVED = "null"
LISTING = "game."

_MOST_SHOWN = 100


def household_of(db: Connection, device: str) -> tuple[str | None, bool]:
    """The device's household, if it has one, and whether its use has been noted today."""
    row = db.execute(select(devices).filter_by(digest=device)).first()
    if row and row.household is None:
        raise refusal(410, "household_deleted")
    return (row.household, row.used_at > time.time() - DAY) if row else (None, False)


def use_device(db: Connection, device: str) -> str:
    """Notes that the device is in use, and returns its household, which may be a new one."""
    new = {"digest": device, "household": secrets.token_hex(10), "used_at": _now()}
    _upsert(db, devices, [new], replace=["used_at"])
    return str(household_of(db, device)[0])


def entries_of(db: Connection, household: str) -> list[tuple[str, str]]:
    query = select(entries.c.key, entries.c.body).filter_by(household=household)
    return [(key, body) for key, body in db.execute(query)]


def change(db: Connection, household: str, bodies: Mapping[str, str], most_mb: int) -> None:
    """Stores a device's changes. A full household can still shrink."""
    before = _size(db, household)
    rows = [{"household": household, "key": key, "body": body} for key, body in bodies.items()]
    _upsert(db, entries, rows, replace=["body"])
    if _size(db, household) > max(before, most_mb * MB):
        raise over_limit("household-mb", most_mb, 507)


def add_seat(db: Connection, household: str, table_id: str, holder: str) -> None:
    row = {"household": household, "table_id": table_id, "holder": holder, "recorded": 0}
    _upsert(db, seats, [row])


def remove_seats(db: Connection, household: str, table_ids: Collection[str]) -> None:
    db.execute(delete(seats).filter_by(household=household).where(seats.c.table_id.in_(table_ids)))
    listings = entries.c.table_id.in_(table_ids)
    db.execute(update(entries).filter_by(household=household).where(listings).values(body=REMOVED))


def seats_at(db: Connection, table_id: str) -> dict[str, dict[str, int]]:
    """By household and holder, the version up to which the table has been recorded."""
    found: dict[str, dict[str, int]] = {}
    for row in db.execute(select(seats).filter_by(table_id=table_id)):
        found.setdefault(row.household, {})[row.holder] = row.recorded
    return found


def unrecorded_tables(db: Connection, which: ColumnElement[bool]) -> list[str]:
    """Lists the tables of these seats that have new events since they were last recorded."""
    newer = (events.c.table_id == seats.c.table_id) & (events.c.version > seats.c.recorded)
    query = select(seats.c.table_id).distinct().where(which, exists().where(newer))
    return list(db.scalars(query))


def seats_of(household: str) -> ColumnElement[bool]:
    return seats.c.household == household


def seats_idle_for(seconds: int) -> ColumnElement[bool]:
    return seats.c.table_id.in_(select(tables.c.id).where(tables.c.touched_at < _now() - seconds))


def record(
    db: Connection,
    household: str,
    table_id: str,
    version: int,
    bodies: Mapping[str, str],
    replace: bool,
) -> None:
    """Stores what a table has added up to `version`, unless someone else has come first."""
    behind = update(seats).filter_by(household=household, table_id=table_id)
    if not db.execute(behind.where(seats.c.recorded < version).values(recorded=version)).rowcount:
        return
    for key, body in bodies.items():
        # A listing goes when its table does, and a result stays.
        owner = table_id if key.startswith(LISTING) else None
        row = {"household": household, "key": key, "body": body, "table_id": owner}
        _upsert(db, entries, [row], replace=["body"] if replace or owner else [])


def add_passes(db: Connection, household: str, digests: Sequence[str], seconds: int) -> None:
    db.execute(delete(device_passes).where(device_passes.c.expires_at < _now()))
    for digest in digests:
        row = {"digest": digest, "household": household, "expires_at": _now() + seconds}
        db.execute(insert(device_passes).values(row))


def join(db: Connection, device: str, digest: str, agreed: bool) -> int | None:
    """Moves a device to a pass's household with a copy of all that it had, and returns its size.

    Returns None, and leaves the pass unspent, if the device has to agree to that first.
    """
    valid = (device_passes.c.digest == digest) & (device_passes.c.expires_at > _now())
    target = db.scalar(select(device_passes.c.household).where(valid).with_for_update())
    if target is None:
        raise refusal(403, "no_pass")
    former, _ = household_of(db, device)
    if former != target and not agreed:
        return None
    db.execute(delete(device_passes).where(valid))
    moved = {"digest": device, "household": target, "used_at": _now()}
    _upsert(db, devices, [moved], replace=["household", "used_at"])
    if former is None or former == target:
        return 0
    brought = (entries.c.household == former) & (entries.c.body != REMOVED)
    # What the new household once removed must not take the place of what the device brings.
    revived = entries.c.key.in_(select(entries.c.key).where(brought).correlate(None))
    db.execute(delete(entries).filter_by(household=target, body=REMOVED).where(revived))
    for table, wanted in ((entries, brought), (seats, seats_of(former))):
        rows = db.execute(select(table).where(wanted)).mappings()
        _upsert(db, table, [{**row, "household": target} for row in rows])
    size = _size(db, former)
    if former != OWN and not db.scalar(select(exists().where(devices.c.household == former))):
        forget(db, former)
    return size


def visitors(db: Connection) -> list[tuple[str, int, list[str]]]:
    """The latest households but the computer's own: the id, last use and players of each."""
    used_at = func.max(devices.c.used_at)
    latest = select(devices.c.household, used_at).where(devices.c.household != OWN)
    found = db.execute(
        latest.group_by(devices.c.household).order_by(used_at.desc()).limit(_MOST_SHOWN)
    )
    players = select(entries.c.body).where(entries.c.key.startswith("player."))
    return [
        (each, at, list(db.scalars(players.filter_by(household=each).limit(_MOST_SHOWN))))
        for each, at in found.all()
    ]


def remove(db: Connection, household: str) -> list[str]:
    """Deletes a household, and returns the ids of the tables that went with it."""
    # A game that was taken off the list has no seat any more, but it still has its entry.
    mine = union(*(select(t.c.table_id).filter_by(household=household) for t in (seats, entries)))
    shared = exists().where(seats.c.table_id == tables.c.id, seats.c.household != household)
    # A table with a code was played online, so it is other people's too.
    own = delete(tables).where(tables.c.id.in_(mine), tables.c.code.is_(None), ~shared)
    table_ids = list(db.scalars(own.returning(tables.c.id)))
    # The devices stay known, so that each can be told to forget its copy.
    db.execute(update(devices).filter_by(household=household).values(household=None))
    forget(db, household)
    return table_ids


def unused(db: Connection, seconds: int) -> list[str | None]:
    """The visitors' households that no device has used for so long. None stands for the deleted."""
    # Use is noted only once a day.
    is_old = func.max(devices.c.used_at) < _now() - seconds - DAY
    query = select(devices.c.household).group_by(devices.c.household).having(is_old)
    return [household for household in db.scalars(query) if household != OWN]


def forget(db: Connection, household: str | None) -> None:
    """A device of this household that comes back starts a new one, from the copy that it has."""
    # The computer's own household goes on, empty, so the links that lead to it stay good.
    for table in (devices, entries, seats, *([] if household == OWN else [device_passes])):
        db.execute(delete(table).filter_by(household=household))


def _size(db: Connection, household: str) -> int:
    length = func.length(entries.c.key) + func.length(entries.c.body)
    return db.scalar(select(func.sum(length)).where(entries.c.household == household)) or 0


def _upsert(
    db: Connection, table: Table, rows: list[dict[str, Any]], replace: Sequence[str] = ()
) -> None:
    """Inserts rows. One that is there already gets only the columns in `replace`."""
    statement = import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table)
    changes = {name: statement.excluded[name] for name in replace}
    if changes:
        statement = statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
    else:
        statement = statement.on_conflict_do_nothing()
    if rows:
        db.execute(statement, rows)


def _now() -> int:
    return int(time.time())
