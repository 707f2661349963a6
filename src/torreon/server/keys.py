"""The random names of things: tables, holders and tokens."""

import hashlib
import re
import secrets

TABLE_ID = re.compile(r"[0-9a-f]{20}")


def new_table_id() -> str:
    return secrets.token_hex(10)


def new_holder() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """What is stored in a token's place. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
