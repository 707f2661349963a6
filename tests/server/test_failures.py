"""The short form of benchmarks/server_failures.py."""

import re
import resource
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.ordeal import NOT_SAVED, under_load
from tests.support.client import http, open_table, refused
from tests.support.server import PATIENCE, Server, wait_for

pytestmark = pytest.mark.slow


def test_no_acknowledged_step_is_lost_or_doubled_by_kill_9(tmp_path, database):
    with Server(tmp_path, "--database", database) as server, under_load(server, 6) as load:
        for _ in range(2):
            server.restart()
            load.wait_for_progress()


def test_play_goes_on_after_postgres_crashes(tmp_path, postgres):
    with Server(tmp_path, "--database", postgres.new_database()) as server:
        with under_load(server, 6) as load:
            postgres.crash()
            try:
                load.wait_until(lambda player: 503 in player.refusals, "refusals")
                assert http().get(f"{server.url}/api/health").status_code == 503
            finally:
                postgres.start()
        assert http().get(f"{server.url}/api/health").status_code == 200


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_disk_that_takes_no_more_gives_errors_and_no_false_acknowledgement(tmp_path):
    with Server(tmp_path) as server, under_load(server, 4) as load:
        pid, unlimited = server.process.pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, unlimited))
        load.wait_until(lambda player: set(player.refusals) & set(NOT_SAVED), "refusals")
        for player in load.players:
            assert player.seat.view()["steps"] == len(player.steps)
        assert http().get(f"{server.url}/api/health").status_code == 503
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        load.wait_for_progress()
        assert http().get(f"{server.url}/api/health").status_code == 200
    assert "Could not save" in server.output()


def test_after_a_kill_in_its_turn_the_bot_moves_but_never_for_a_person(tmp_path):
    with Server(tmp_path) as server:
        people = open_table(server)
        acknowledged = people.do("roll")
        against_bot = open_table(server, seats=["medium", "human"], pace="slow")
        server.restart()

        # Both tables come back into memory, and so the bot plays, before anybody visits.
        wait_for(lambda: http().get(f"{server.url}/api/health").json()["tables"] == 2)
        wait_for(lambda: against_bot.send("pace instant").is_success)
        view = wait_for(lambda: (view := against_bot.view())["turn"] and view)
        assert (view["seat"], view["rolling"]) == (2, True)
        assert {entry["seat"] for entry in view["log"]} == {1}
        assert people.view() == acknowledged


@pytest.mark.parametrize("request_to_stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_shutting_down_closes_sockets_and_leaves_one_whole_file(tmp_path, request_to_stop):
    with Server(tmp_path) as server:
        open_table(server, seats=["easy", "easy"], pace="slow")
        with open_table(server).socket() as socket:
            socket.view()
            server.process.send_signal(request_to_stop)
            assert server.process.wait(PATIENCE) == 0
            with pytest.raises(ConnectionClosed, match="service restart"):
                socket.view()
        assert "Traceback" not in server.output()
        assert list(tmp_path.glob("tables.sqlite-*")) == []


def test_under_nohup_the_server_outlives_its_terminal(tmp_path):
    with Server(tmp_path, launcher=["nohup"]) as server:
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        ignored = int(re.search(r"SigIgn:\s*(\w+)", status)[1], 16)
        assert ignored & 1 << signal.SIGHUP - 1


@pytest.mark.parametrize("harmed", ["events", "passes"])
def test_a_damaged_page_fails_the_health_check_and_is_named(tmp_path, harmed):
    """Starting reads no pass, so only a scan finds the damage there."""
    with Server(tmp_path) as server:
        host = open_table(server)
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, [harmed]).fetchone()
    with (tmp_path / "tables.sqlite").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

    with server:
        wait_for(lambda: not http().get(f"{server.url}/api/health").is_success)
        refused(http().get(f"{server.url}/api/health"), 503, "damaged")
        if harmed == "events":
            refused(host.request("GET"), 500, "damaged")
        else:
            assert host.do("roll")["steps"] == 1
