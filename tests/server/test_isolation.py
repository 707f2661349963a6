"""A slow client or a long job holds up nothing else."""

import json
import os
import socket
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import anyio
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.support.client import open_table
from tests.support.server import PATIENCE, wait_for
from torreon import TorreonError, load
from torreon.server.workers.pool import Worker
from torreon.server.workers.processes import ProcessPool


def test_a_client_that_reads_nothing_delays_nobody_and_ends_on_the_latest_view(server):
    # A crowded town has views of about 17 kB, so a few hundred outgrow the buffers on their way.
    rules = {"towers": 6, "plots": 8, "height": 6, "stone": 999}
    start = "/".join([",".join(["1.2.3.4.5"] * 8)] * 6) + " 1 0,0,0,0,0,0 -"
    player = open_table(server, seats=["human"] * 6, rules=rules, start=start)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    with connect(player.socket_url, sock=narrow, max_queue=1) as stalled, player.socket() as own:
        stalled.send(json.dumps({"token": player.token}))
        stalled.recv(PATIENCE)
        view = own.view()
        for _ in range(400):
            view = own.command("pace fast", view["version"])["view"]
        received = 1
        while json.loads(stalled.recv(PATIENCE))["view"] != view:
            received += 1
    assert received < 400


@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-For": "198.51.100.7"}])
def test_each_of_a_crowd_gets_its_view_first_and_ends_on_the_latest(server, headers):
    host = open_table(server, "towers", ["human", "open"], headers)
    host.join()
    with ExitStack() as sockets:
        crowd = [sockets.enter_context(host.spectator().socket(n % 2)) for n in range(20)]
        assert {each.receive("view", "presence")["type"] for each in crowd} == {"view"}
        for _ in range(5):
            host.do("add 1a")
        latest = host.spectator().view()
        for each in crowd:
            each.receive("view", "changes", where=lambda message: message["view"] == latest)


def test_a_message_of_endless_empty_pieces_ends_its_connection_and_no_other(server):
    host = open_table(server)
    with host.socket() as mine, host.socket() as flooding:
        flooding.view()
        first, later = (Frame(kind, b"", fin=False) for kind in (Opcode.TEXT, Opcode.CONT))
        with suppress(OSError):
            flood = first.serialize(mask=True) + later.serialize(mask=True) * 50_000
            flooding.connection.socket.sendall(flood)
        with pytest.raises(ConnectionClosed):
            flooding.receive("view")
        assert mine.command("roll", version=1)["type"] == "answer"


def test_pings_and_a_long_message_from_elsewhere_are_read_in_pieces_and_answered(server):
    host = open_table(server, headers={"X-Forwarded-For": "198.51.100.8"})
    with host.socket() as socket:
        pongs = [socket.connection.ping(b"%d" % number) for number in range(500)]
        assert pongs[-1].wait(PATIENCE)
        for _ in range(5):
            socket.send(type="ping", padding="x" * 60_000)
            assert socket.receive("pong") == {"type": "pong"}


def count_to_three(report):
    for number in (1, 2, 3):
        report(number)
    return os.getpid()


@pytest.mark.anyio
async def test_a_job_reports_its_progress_and_a_solver_ends_with_its_job(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    pool, reports = ProcessPool("solver", grace=0, idle_seconds=0), []
    child = await pool.run(count_to_three, on_progress=reports.append)
    assert (reports, psutil.pid_exists(child)) == ([1, 2, 3], False)


@pytest.mark.anyio
async def test_a_long_job_runs_elsewhere_is_bounded_and_dies_when_cancelled():
    worker = Worker(at_once=1, waiting=0)
    child = await worker.in_process(os.getpid)
    assert child != os.getpid()
    with pytest.raises(TorreonError, match="no game"):
        await worker.in_process(load, "chess")

    async with anyio.create_task_group() as jobs:
        jobs.start_soon(worker.in_process, time.sleep, 600)
        await anyio.wait_all_tasks_blocked()
        with pytest.raises(TorreonError, match="busy"):
            await worker.in_thread(int)
        assert await Worker().in_thread(int, "7") == 7
        jobs.cancel_scope.cancel()
    assert not psutil.pid_exists(child)
    assert await worker.in_thread(int, "7") == 7


def test_a_bot_that_thinks_for_ever_holds_up_no_other_table(server):
    warm_up = open_table(server, seats=["hard", "hard"], rules={"towers": 1, "height": 2})
    wait_for(lambda: warm_up.view()["ending"])
    thinkers = psutil.Process(server.process.pid).children()
    for thinker in thinkers:
        thinker.suspend()
    try:
        stuck = open_table(server, "towers", ["hard", "human"])
        neighbour = open_table(server, seats=["easy", "medium"], rules={"towers": 1})
        wait_for(lambda: neighbour.view()["ending"])
        assert open_table(server).do("roll")["steps"] == 1
        assert stuck.view()["steps"] == 0
    finally:
        for thinker in thinkers:
            thinker.resume()
    wait_for(lambda: stuck.view()["turn"])
