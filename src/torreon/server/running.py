"""Runs the server until it is told to stop."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from torreon.server.app import create_app
from torreon.server.storage.database import open_database


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def run(listener: socket.socket, database: str | None, on_ready: Callable[[], None]) -> None:
    # A busy thread keeps the GIL for this long, and the event loop waits for it at each wake-up.
    sys.setswitchinterval(0.001)
    config = uvicorn.Config(
        create_app(open_database(database)),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=64_000,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready).run([listener])
