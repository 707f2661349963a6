"""Runs the server until it is told to stop."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from torreon.server.app import create_app
from torreon.server.options import Options
from torreon.server.process.logs import start_logging
from torreon.server.requests.bodies import MAX_MESSAGE_BYTES
from torreon.server.requests.line import Line
from torreon.server.requests.proxies import trusted_proxies
from torreon.server.storage.database import open_database, shown

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 5
_PING_SECONDS = 15


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # The collector then passes over the libraries, and pauses less.
            self._on_ready()


def run(
    listener: socket.socket, database: str | None, options: Options, on_ready: Callable[[], None]
) -> None:
    engine = open_database(database)
    _tune_process(options.limit("connections"))
    start_logging(options.verbose)
    log.info("Tables are kept in %s", shown(engine.url))
    config = uvicorn.Config(
        create_app(engine, options),
        loop="torreon.server.process.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=trusted_proxies(),
        ws=Line,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    # Uvicorn shuts down and then raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready).run([listener])
    log.info("Stopped")


def _tune_process(connections: int) -> None:
    # A thread that has waited this long takes the GIL. Its wait starts again whenever the event
    # loop polls, so with more than a slice of work here the writer would starve while that goes on.
    sys.setswitchinterval(0.0002)
    # At the default of 700, thousands of open sockets make collections frequent and long.
    gc.set_threshold(20_000)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * connections if most == resource.RLIM_INFINITY else min(2 * connections, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
