"""What has gone wrong on Windows or macOS alone. These run on every system, and under Wine."""

import asyncio
import os
import socket
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import torreon
from tests.support.client import open_table
from tests.support.server import Server
from torreon.lab.workers import LocalWorkers
from torreon.server.process.listening import listen
from torreon.server.process.windows_loop import keep_accepting
from torreon.solutions.file import Facts, read_solution, write_solution
from torreon.solutions.machine import _installed_memory, cores

# No program can close its own console, so this calls the handler from a thread as Windows would.
CLOSING_THE_CONSOLE = """
import ctypes, os, runpy, sys, threading, time
from unittest import mock
if sys.platform != "win32":
    sys.platform, ctypes.WINFUNCTYPE, ctypes.windll = "win32", ctypes.CFUNCTYPE, mock.Mock()
console, asked = runpy.run_path(sys.argv[1]), threading.Event()
console["on_close"](asked.set)
(handler,) = console["_handlers"]
assert not handler(0) and not asked.is_set(), "Ctrl-C is left to Python."
threading.Thread(target=lambda: os._exit(handler(2))).start()
asked.wait()
time.sleep(0.2)
print("saved", flush=True)
"""


def test_a_closed_console_waits_until_the_server_has_stopped():
    module = Path(torreon.__file__).parent / "server" / "process" / "windows_console.py"
    done = subprocess.run([sys.executable, "-c", CLOSING_THE_CONSOLE, module], capture_output=True)
    assert done.stdout.strip() == b"saved", done.stderr


def test_the_server_outlives_connections_that_are_reset_at_once(tmp_path):
    no_lingering = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with Server(tmp_path) as server:
        for _ in range(200):
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        seat = open_table(server)
        assert seat.do("roll")["steps"] == 1
        assert "Traceback" not in server.output()


def test_accepting_is_tried_again_until_the_listener_is_closed():
    outcomes = [ConnectionResetError(), OSError(), "a caller", ConnectionResetError(), "too late"]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(keep_accepting(accept, listener)) == "a caller"
    with pytest.raises(ConnectionResetError):
        asyncio.run(keep_accepting(accept, listener))


@pytest.mark.parametrize("hosts", [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_two_servers_never_share_a_port(hosts, monkeypatch):
    with listen(hosts[0], 0) as first:
        if sys.platform == "linux":  # It would refuse the second socket by itself.
            monkeypatch.setattr(sys, "platform", "darwin")
            monkeypatch.setattr(socket, "create_server", lambda *_, **__: "listening")
        with pytest.raises(torreon.TorreonError) as refused:
            listen(hosts[1], first.getsockname()[1])
    assert refused.value.message.key.endswith("port_busy")


def test_memory_is_known_without_sysconf(monkeypatch):
    monkeypatch.delattr(os, "sysconf", raising=False)
    assert _installed_memory() == psutil.virtual_memory().total


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        (["150000 100000\n"], 2),
        (["max 100000\n"], 8),
        (["1600000 100000\n"], 8),
        (["50000\n", "100000\n"], 1),
        (["-1\n", "100000\n"], 8),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, contents, expected):
    files = [tmp_path / str(number) for number in range(len(contents))]
    for file, content in zip(files, contents, strict=True):
        file.write_text(content)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: range(8), raising=False)
    monkeypatch.setattr("torreon.solutions.machine._CONTAINER_QUOTAS", [files])
    assert cores() == expected


def test_more_workers_may_be_asked_for_than_windows_allows(monkeypatch):
    as_on_windows = SimpleNamespace(platform="win32", modules=sys.modules)
    monkeypatch.setattr("torreon.lab.workers.sys", as_on_windows)
    match = SimpleNamespace(compiled=False, own_players=(), play=sum)
    with closing(LocalWorkers(62)) as workers:
        assert workers.submit(match, range(4)).result() == 6
        assert workers._processes._max_workers == 61


def test_a_solution_in_use_can_be_replaced(tmp_path):
    game, path = torreon.load("towers"), tmp_path / "one.solution"

    def store(cells):
        write_solution(path, game, Facts([0.5], 0, 0), [cells])
        return read_solution(path, game, len(cells))

    both = store(b"old"), store(b"new")
    assert [each.data[each.first_cell :][:3] for each in both] == [b"old", b"new"]
