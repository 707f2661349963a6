"""Whether the database would take a move now. Reading proves nothing of that."""

import asyncio
import time

from torreon.server.errors import StorageError
from torreon.server.storage.store import Store

# A trial write is flushed like any other, so callers share one.
_TRIAL_SECONDS = 1
# A small write can succeed on a disk that is too full for moves, so a failed move counts too.
_FAILURE_SECONDS = 30


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._one_trial = asyncio.Lock()
        self._passed_at = -float("inf")

    async def check(self) -> None:
        """Raises `StorageError` unless it would."""
        if failure := self._store.writer.failure:
            error, at = failure
            if at > time.monotonic() - _FAILURE_SECONDS:
                raise StorageError(error.message)
        async with self._one_trial:
            if self._passed_at < time.monotonic() - _TRIAL_SECONDS:
                await self._store.try_writing()
                self._passed_at = time.monotonic()
