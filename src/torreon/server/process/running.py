"""Configures Uvicorn and the log, and runs the server until it is told to stop."""

import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Network

import uvicorn

from torreon.server.app import create_app
from torreon.server.options import Options
from torreon.server.requests.bodies import MAX_MESSAGE_BYTES
from torreon.server.sockets.transport import ThrottledProtocol
from torreon.server.storage.database import open_database, shown

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 5
# Windows ends a process five seconds after its window is closed.
_HURRIED_SECONDS = 2
_PING_SECONDS = 15
_QUIET_SECONDS = 10
_THIS_COMPUTER = "127.0.0.1,::1"
_MAPPED_PREFIX = 96


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # The collector then passes over the libraries, and pauses less.
            self._on_ready()

    def stop_soon(self) -> None:
        self.config.timeout_graceful_shutdown = _HURRIED_SECONDS
        self.should_exit = True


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
        ws=ThrottledProtocol,  # type: ignore[arg-type]
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    # Uvicorn shuts down and then raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = _Server(config, on_ready)
    _on_terminal_closed(server.stop_soon)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    log.info("Stopped")


def _on_terminal_closed(stop: Callable[[], None]) -> None:
    if sys.platform == "win32":
        from torreon.server.process.windows_console import on_close

        on_close(stop)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks to be left running.
        signal.signal(signal.SIGHUP, lambda *_: stop())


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


def trusted_proxies() -> list[str]:
    """The proxies whose `X-Forwarded-For` is believed.

    On a dual-stack socket, 127.0.0.1 arrives as ::ffff:127.0.0.1, so both forms are listed.
    """
    given = os.environ.get("FORWARDED_ALLOW_IPS", _THIS_COMPUTER)
    listed = [entry.strip() for entry in given.split(",")]
    mapped = []
    for entry in listed:
        with suppress(ValueError):
            network = IPv4Network(entry)
            mapped.append(f"::ffff:{network.network_address}/{_MAPPED_PREFIX + network.prefixlen}")
    return listed + mapped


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
    """The log goes to standard error. It holds no token, player's name or whole table id."""
    handler = logging.StreamHandler()
    handler.addFilter(_DropRepeats())
    # Libraries stay at WARNING: below it, the WebSocket one would print messages, tokens and all.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("torreon").setLevel(logging.DEBUG if verbose else logging.INFO)
