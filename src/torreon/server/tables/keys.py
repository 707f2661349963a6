"""Random identifiers: of tables and holders, and the tokens and codes that give access."""

import hashlib
import re
import secrets

TABLE_ID = re.compile(r"[0-9a-f]{20}")
CODE_DIGITS = 8


def new_table_id() -> str:
    return secrets.token_hex(10)


def short_id(table_id: str) -> str:
    """An id's start is enough to follow a table through the log, and too little to visit it."""
    return table_id[:8]


def without_table_ids(text: str) -> str:
    return TABLE_ID.sub(lambda found: short_id(found[0]), text)


def new_holder() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """What is stored in a token's place. Tokens are random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def token_from(table_id: str, key: str) -> str:
    """The token that a join with this secret key gets, however often it is sent."""
    return digest(f"join {table_id} {key}")


def new_code() -> str:
    """A code is all digits: they sound distinct in both languages, and a phone has a keypad."""
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def read_code(text: str) -> str:
    """A code as someone typed it, without the spaces, dots or dashes between its digits."""
    return "".join(str(int(char)) for char in text if char.isdecimal())
