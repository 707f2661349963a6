"""Tables, their events, tokens and passes."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("touched_at", BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "events",
        Column("table_id", Text, _to_table(), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tokens",
        Column("digest", Text, primary_key=True),
        Column("table_id", Text, _to_table(), nullable=False, index=True),
        Column("holder", Text, nullable=False),
    )
    op.create_table(
        "passes",
        Column("digest", Text, primary_key=True),
        Column("table_id", Text, _to_table(), nullable=False, index=True),
        Column("holder", Text, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )


def _to_table() -> ForeignKey:
    return ForeignKey("tables.id", ondelete="CASCADE")
