"""Households: their devices, entries, seats and passes."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "devices",
        Column("digest", Text, primary_key=True),
        Column("household", Text, index=True),
        Column("used_at", BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        Column("household", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("body", Text, nullable=False),
        Column("table_id", Text, _to_table(), index=True),
    )
    op.create_table(
        "seats",
        Column("household", Text, primary_key=True),
        Column("table_id", Text, _to_table(), primary_key=True, index=True),
        Column("holder", Text, primary_key=True),
        Column("recorded", Integer, nullable=False),
    )
    op.create_table(
        "device_passes",
        Column("digest", Text, primary_key=True),
        Column("household", Text, nullable=False, index=True),
        Column("expires_at", BigInteger, nullable=False),
    )


def _to_table() -> ForeignKey:
    return ForeignKey("tables.id", ondelete="CASCADE")
