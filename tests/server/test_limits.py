"""Each limit refuses clearly, and leaves other tables unharmed."""

from contextlib import ExitStack
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Seat, http, ok, open_table, refused
from tests.support.server import Server, wait_for

LIMITS = {
    "commands": 1,
    "requests": 5,
    "new-tables": 3,
    "uploads": 1,
    "wrong-codes": 2,
    "address-connections": 3,
    "connections": 6,
    "viewers": 2,
    "table-events": 5,
}
_addresses = (f"198.51.100.{number}" for number in count(1))


def limited(home, limits):
    return Server(home, *(f"--limit={name}={value}" for name, value in limits.items()))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with limited(tmp_path_factory.mktemp("home"), LIMITS) as server:
        yield server


def elsewhere():
    """The header by which a proxy on this computer says whom it passes on."""
    return {"X-Forwarded-For": next(_addresses)}


def first_refusal(send):
    return next(answer for _ in range(2000) if (answer := send()).status_code == 429)


def test_too_many_commands_stop_one_seat_only(strict):
    headers = elsewhere()
    noisy, quiet = (open_table(strict, headers=headers) for _ in range(2))
    response = first_refusal(lambda: noisy.send("dance", version=1))
    assert "1 a second" in refused(response, 429, "limit.commands")
    assert response.headers["Retry-After"] == "1"
    assert quiet.do("roll")["steps"] == 1


@pytest.mark.parametrize(
    ("name", "method", "path", "content"),
    [
        ("requests", "GET", "health", None),
        ("new-tables", "POST", "tables", '{"game": "towers"}'),
        ("uploads", "POST", "records", " " * 70_000),
        ("wrong-codes", "GET", "codes/1", None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_limit_by_address_stops_that_address_only(strict, name, method, path, content):
    def send(headers):
        headers = {**headers, "Content-Type": "application/json"}
        return http().request(method, f"{strict.url}/api/{path}", content=content, headers=headers)

    noisy = elsewhere()
    refused(first_refusal(lambda: send(noisy)), 429, f"limit.{name}")
    assert send(elsewhere()).status_code != 429


def test_a_table_that_has_grown_too_long_can_still_be_exported(strict):
    host = open_table(strict, "towers", headers=elsewhere())
    for _ in range(4):
        host.do("add 1a")
    refused(host.send("add 1a"), 422, "limit.table-events")
    assert len(host.record()["steps"]) == 4


def test_connections_are_limited_by_table_by_address_and_in_all(strict):
    def connect(seat):
        message = stack.enter_context(seat.socket()).receive("view", "error")
        return message["message"]["key"] if message["type"] == "error" else "seated"

    tables = [open_table(strict, headers=elsewhere()) for _ in range(3)]
    with ExitStack() as stack:
        crowd = [connect(tables[0].spectator()) for _ in range(3)]
        assert crowd == ["seated", "seated", "server.limit.viewers"]
        assert connect(tables[0]) == "seated"
        assert connect(tables[0]) == "server.limit.address-connections"
        others = [connect(seat) for seat in (tables[1], tables[1], tables[2], tables[2])]
        assert others == ["seated"] * 3 + ["server.limit.connections"]
        assert tables[0].do("roll")["steps"] == 1
    wait_for(lambda: ok(http().get(f"{strict.url}/api/health"))["connections"] == 0)


def test_large_messages_are_refused(server):
    host = open_table(server)
    refused(host.send("x" * 70_000), 413, "too_large")
    refused(host.send("x" * 5000), 422, "long_command")
    in_pieces = (b" " * 100_000 for _ in range(81))
    refused(http().post(f"{server.url}/api/records", content=in_pieces), 413, "too_large")
    with host.socket() as socket, pytest.raises(ConnectionClosed, match="too big"):
        socket.command("x" * 70_000, version=1)
    assert host.do("roll")["steps"] == 1


def test_a_classroom_behind_one_address_fits_under_the_defaults(server):
    school = elsewhere()
    with ExitStack() as stack:
        for _ in range(30):
            pupil = open_table(server, seats=["human", "open"], headers=school)
            code = ok(pupil.request("GET", "/invitation"))["code"]
            assert http().get(f"{server.url}/api/codes/0", headers=school).status_code == 404
            found = ok(http().get(f"{server.url}/api/codes/{code}", headers=school))
            friend = Seat(server, found["id"], headers=school).join()
            sockets = [stack.enter_context(seat.socket()) for seat in (pupil, friend)]
            assert sockets[0].command("roll", version=2)["type"] == "answer"
            sockets[1].view(lambda view: view["steps"] == 1)


def test_a_full_server_refuses_new_tables_until_idle_ones_leave_memory(tmp_path):
    def new_table():
        return http().post(f"{server.url}/api/tables", json={"game": "towers"})

    with limited(tmp_path, {"tables": 1, "idle-seconds": 1}) as server:
        host = open_table(server)
        with host.socket() as socket:
            played = socket.command("roll", version=1)["view"]
            refused(new_table(), 503, "limit.tables")
        wait_for(lambda: ok(http().get(f"{server.url}/api/health"))["tables"] == 0)
        assert new_table().status_code == 200
        assert host.view() == played
