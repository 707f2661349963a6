"""The log goes to standard error. It holds no token, no player's name and no whole table id."""

import logging

from torreon.server.tables.keys import TABLE_ID

_QUIET_SECONDS = 10


def short(table_id: str) -> str:
    """Enough to follow a table through the log, and too little to visit it."""
    return table_id[:8]


def without_table_ids(text: str) -> str:
    return TABLE_ID.sub(lambda found: short(found[0]), text)


class _DropRepeats(logging.Filter):
    """A full disk or a runaway client repeats one complaint many times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._said_at: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        kind = (record.name, record.lineno, record.msg if record.args else None)
        if record.created - self._said_at.get(kind, 0) < _QUIET_SECONDS:
            return False
        self._said_at[kind] = record.created
        return True


def start_logging(verbose: bool) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_DropRepeats())
    # Libraries stay at WARNING: below it, the WebSocket one would print messages, tokens and all.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("torreon").setLevel(logging.DEBUG if verbose else logging.INFO)
