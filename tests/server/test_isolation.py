"""A slow client or a long job holds up nothing else."""

import json
import os
import socket
import time

import anyio
import psutil
import pytest
from websockets.sync.client import connect

from tests.support.client import open_table
from tests.support.server import PATIENCE, wait_for
from torreon import TorreonError, load
from torreon.server.process.workers import Worker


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
