"""The database as the newest migration leaves it. Times are whole seconds since 1970."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()


def _table_id(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("tables.id", ondelete="CASCADE")
    return Column(
        "table_id", Text, key, nullable=False, primary_key=primary_key, index=not primary_key
    )


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    # The short code that invites to an online table.
    Column("code", Text, unique=True),
    # Of the latest event, to the minute.
    Column("touched_at", BigInteger, nullable=False, index=True),
)

# The primary key is the lock: of two writers of one version, only one succeeds.
events = Table(
    "events",
    metadata,
    _table_id(primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    _table_id(),
    Column("holder", Text, nullable=False),
)

# One-time passes by which a holder's seats reach another device.
passes = Table(
    "passes",
    metadata,
    Column("digest", Text, primary_key=True),
    _table_id(),
    Column("holder", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)

# The browsers of each household. One whose household has been deleted has none.
devices = Table(
    "devices",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("household", Text, index=True),
    # To the day.
    Column("used_at", BigInteger, nullable=False),
)

# All that a household keeps, as JSON. Only an entry in its list of games has a table.
entries = Table(
    "entries",
    metadata,
    Column("household", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
)

# The holders that belong to each household, and the version up to which its entries follow the log.
seats = Table(
    "seats",
    metadata,
    Column("household", Text, primary_key=True),
    Column(
        "table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("holder", Text, primary_key=True),
    Column("recorded", Integer, nullable=False),
)

# One-time passes by which a device joins a household.
device_passes = Table(
    "device_passes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("household", Text, nullable=False, index=True),
    Column("expires_at", BigInteger, nullable=False),
)
