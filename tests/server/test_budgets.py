"""The limits on memory and storage, at a running server. Nothing is ever deleted to make room."""

import socket
import sqlite3
from contextlib import closing

from tests.support.client import http, ok, open_table, refused
from tests.support.server import Server, wait_for

HEAVY, ORDINARY = ({"X-Forwarded-For": f"198.51.100.{number}"} for number in (1, 2))
STEPS = ["roll 2", "pass"] * 1500
RECORD = {"format": 1, "game": "three-towers", "steps": STEPS}


def test_long_games_are_bounded_by_address_stay_on_disk_and_survive_a_full_database(tmp_path):
    def new_table(headers, **body):
        return http().post(f"{server.url}/api/tables", json=body, headers=headers)

    def health():
        return http().get(f"{server.url}/api/health")

    with Server(tmp_path, "--limit=memory-mb=160", "--limit=database-mb=1") as server:
        long = open_table(server, record=RECORD, headers=HEAVY)
        for _ in range(3):
            answer = new_table(HEAVY, record=RECORD)
        refused(answer, 429, "limit.address-memory")
        short = open_table(server, headers=ORDINARY)

        server.restart()
        assert wait_for(lambda: ok(health())["tables"]) == 1
        assert long.do("roll")["steps"] == len(STEPS) + 1
        frames = ok(long.request("GET", "/history?start=2900"))["frames"]
        assert [frame["entry"]["step"] for frame in frames[:-1]] == STEPS[2899:]

        with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database, database:
            database.execute("CREATE TABLE ballast AS SELECT zeroblob(1000000)")
        refused(wait_for(lambda: (a := health()).is_error and a), 503, "limit.database-mb")
        refused(new_table(ORDINARY, game="towers"), 507, "limit.database-mb")
        refused(short.send("roll"), 507, "limit.database-mb")
        assert long.record()["steps"][:-1] == STEPS


def test_hanging_up_in_the_middle_of_an_upload_is_no_fault_of_the_server(tmp_path):
    head = ("POST /api/tables HTTP/1.1", "Host: localhost", "Content-Type: application/json")
    request = "\r\n".join([*head, "Content-Length: 99", "Expect: 100-continue", "", ""])
    with Server(tmp_path) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as caller:
            caller.sendall(request.encode())
            assert b"100 Continue" in caller.recv(99)
        server.stop()
        assert "Traceback" not in server.output()
