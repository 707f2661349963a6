"""Keeps this process's tables in step with the other processes on its database."""

import asyncio
import time
from contextlib import suppress

from torreon.errors import TorreonError
from torreon.json_types import Json
from torreon.server.tables.registry import TableRegistry

# Each process sends a heartbeat at every round of upkeep. This is several rounds.
_SILENCE_SECONDS = 10


class Peers:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._heard_at: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        registry.store.bus.start(self._hear)

    def heartbeat(self) -> None:
        """Tells the others that this process lives, and forgets the clients of any silent one."""
        self._registry.store.bus.tell({"kind": "alive"})
        silent_since = time.monotonic() - _SILENCE_SECONDS
        for process in [name for name, at in self._heard_at.items() if at < silent_since]:
            self._forget(process)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _hear(self, note: Json) -> None:
        if note["kind"] == "listening":
            self._start_afresh()
            return
        is_new = note["by"] not in self._heard_at
        self._heard_at[note["by"]] = time.monotonic()
        if is_new:
            self._ask_who_is_there()
        if note["kind"] == "changed":
            for table_id, version in note["versions"].items():
                self._follow(table_id, version)
        elif live := self._registry.loaded.get(note.get("table", "")):
            live.audience.hear(note)

    def _start_afresh(self) -> None:
        for process in list(self._heard_at):
            self._forget(process)
        for table_id in self._registry.table_ids():
            self._follow(table_id, None)
        self._ask_who_is_there()

    def _ask_who_is_there(self) -> None:
        for live in self._registry.loaded.values():
            if live.audience:
                live.audience.report(ask=True)

    def _forget(self, process: str) -> None:
        del self._heard_at[process]
        for live in self._registry.loaded.values():
            live.audience.forget(process)

    def _follow(self, table_id: str, version: int | None) -> None:
        if self._registry.holds(table_id):
            task = asyncio.create_task(self._catch_up(table_id, version))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _catch_up(self, table_id: str, version: int | None) -> None:
        # A table that cannot read now is left in doubt, and upkeep comes back to it.
        with suppress(TorreonError):
            live = self._registry.loaded.get(table_id) or await self._registry.find(table_id)
            await live.catch_up(version)
