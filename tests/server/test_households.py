"""The server keeps each household's players, results and list of games."""

import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from sqlalchemy import text

from tests.support.client import Seat, http, ok, open_table, refused
from tests.support.server import Server, wait_for
from torreon.server.storage import households
from torreon.server.storage.database import open_database
from torreon.server.tables.keys import digest

ANA, IKER = "a" * 16, "b" * 16
PERSON = {"id": ANA, "name": "Ana", "burgh": 6}
DAY = 86_400


class Device:
    def __init__(self, server):
        self.server, self.token = server, secrets.token_hex(32)

    def request(self, method, path="", **body):
        url, headers = f"{self.server.url}/api/household{path}", {"Torreon-Household": self.token}
        return http().request(method, url, headers=headers, json=body if method == "POST" else None)

    def sync(self, entries=None, seats=()):
        tables = [{"id": seat.id, "token": seat.token} for seat in seats]
        return ok(self.request("POST", "/sync", entries=entries or {}, tables=tables))["entries"]

    def wins(self, person):
        found = self.sync().items()
        return sum(entry["won"] for key, entry in found if key.startswith(f"result.{person}."))

    def make_pass(self, **body):
        return ok(self.request("POST", "/passes", **body))["secret"]

    def join(self, secret, agreed=True):
        return ok(self.request("POST", "/join", secret=secret, agreed=agreed))["joined"]


@contextmanager
def connected(url):
    engine = open_database(url)
    try:
        with engine.begin() as db:
            yield db
    finally:
        engine.dispose()


def own_device(server, database):
    with connected(database) as db:
        households.add_passes(db, households.OWN, [digest("printed")], DAY)
    device = Device(server)
    assert device.join("printed")
    return device


def ana_at_a_table(device, seats=("human", "human")):
    seat = open_table(device.server, seats=seats, people=[ANA, None])
    device.sync({f"player.{ANA}": PERSON}, [seat])
    return seat


def win(seat):
    seat.do("roll")
    seat.do("resign 2")


def count(database, rows="entries WHERE key LIKE 'result.%'"):
    with connected(database) as db:
        return db.scalar(text(f"SELECT count(*) FROM {rows}"))


def test_a_result_is_stored_unwatched_and_outlives_a_crash_and_its_table(tmp_path, database):
    with Server(tmp_path, "--database", database, "--expire-days", 30) as server:
        device, idle, own = Device(server), Device(server), own_device(server, database)
        for other in (idle, own):
            other.sync({f"player.{ANA}": PERSON})
        seat = ana_at_a_table(device)
        win(seat)
        wait_for(lambda: count(database) == 1, "the result")
        seat.do("rematch")
        seat.do("roll")
        seat.do("resign 1")
        wait_for(lambda: count(database) == 2, "the rematch's result")
        server.kill()
        long_ago = int(time.time()) - 40 * DAY
        with connected(database) as db:
            # It is as if the server had died between each game's last event and its result.
            db.execute(text("DELETE FROM entries WHERE key LIKE 'result.%'"))
            db.execute(text("UPDATE seats SET recorded = 1"))
            db.execute(text(f"UPDATE tables SET touched_at = {long_ago}"))
            others = f"digest != '{digest(device.token)}'"
            db.execute(text(f"UPDATE devices SET used_at = {long_ago} WHERE {others}"))
        server.start()
        wait_for(lambda: count(database) == 2, "the results to be made up for")
        server.restart()
        wait_for(lambda: "Deleted 1 table" in server.output(), "the table to expire")
        assert device.wins(ANA) == 2
        assert f"game.{seat.id}" not in device.sync()
        assert device.sync(seats=[seat])[f"game.{seat.id}"] is None
        wait_for(lambda: count(database, "devices") == 2, "the idle household to expire")
        assert idle.sync() == {}
        assert own.sync() == {f"player.{ANA}": PERSON}


def test_a_device_joins_once_after_agreeing_and_loses_nothing(tmp_path, database):
    with Server(tmp_path, "--database", database, "--verbose") as server:
        computer, phone, stranger = Device(server), Device(server), Device(server)
        computer.sync({f"player.{IKER}": {"name": "Iker"}, f"player.{ANA}": None})
        seat = ana_at_a_table(phone)
        secret = computer.make_pass()
        assert not phone.join(secret, agreed=False)
        assert f"player.{IKER}" not in phone.sync()
        assert phone.join(secret)
        refused(stranger.request("POST", "/join", secret=secret, agreed=True), 403, "no_pass")
        assert stranger.sync() == {}
        assert computer.sync() == phone.sync()
        assert computer.sync()[f"player.{ANA}"] == PERSON

        refused(stranger.request("POST", "/seats", table=seat.id), 403, "no_seat")
        token = ok(computer.request("POST", "/seats", table=seat.id))["token"]
        win(Seat(server, seat.id, token))
        assert phone.wins(ANA) == 1
        with connected(database) as db:
            rows = [
                db.execute(text(f"SELECT * FROM {name}")).all() for name in ("devices", "entries")
            ]
        for hidden in (phone.token, computer.token, secret, token):
            assert hidden not in str(rows) + server.output()


def test_two_phones_of_one_household_each_have_their_own_seat(server):
    one, other = Device(server), Device(server)
    other.join(one.make_pass())
    host = ana_at_a_table(one, ("human", "open"))
    guest = host.join("Iker", person=IKER)
    listed = other.sync(seats=[guest])[f"game.{host.id}"]
    assert [player["person"] for player in listed["players"]] == [ANA, IKER]
    again = ok(one.request("POST", "/seats", table=host.id, holder=listed["players"][1]["holder"]))
    assert Seat(server, host.id, again["token"]).view()["yours"] == [2]
    host.do("roll")
    host.do("resign")
    assert (one.wins(ANA), one.wins(IKER)) == (0, 1)


def test_a_game_that_is_removed_keeps_its_result_and_gives_no_more_seats(server):
    device = Device(server)
    seat = ana_at_a_table(device)
    win(seat)
    assert device.sync({f"game.{seat.id}": None})[f"game.{seat.id}"] is None
    assert device.wins(ANA) == 1
    refused(device.request("POST", "/seats", table=seat.id), 403, "no_seat")


def test_an_older_tables_win_waits_until_its_people_are_known(server):
    device, seat = Device(server), open_table(server, seats=("human", "human"))
    win(seat)
    # The first attempt fails, as it would if the table could not be loaded.
    for person in ("no id", ANA):
        held = {"id": seat.id, "token": seat.token, "people": {"1": person}}
        ok(device.request("POST", "/sync", tables=[held]))
    assert device.wins(ANA) == 1


def test_deleting_a_household_spares_only_its_online_games(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        one, other = Device(server), Device(server)
        other.join(one.make_pass())
        local, online = ana_at_a_table(one), ana_at_a_table(one, ("human", "open"))
        unlisted = ana_at_a_table(one)
        one.sync({f"game.{unlisted.id}": None})
        ok(one.request("DELETE"))
        assert unlisted.request("GET").status_code == 404
        refused(other.request("POST", "/sync"), 410, "household_deleted")
        assert (local.request("GET").status_code, online.view()["yours"]) == (404, [1])
        assert count(database, "entries") == 0


@pytest.mark.parametrize("public", [(), ("--public-url", "http://127.0.0.1/")])
def test_only_a_home_computers_household_can_give_another_back(tmp_path, public):
    with Server(tmp_path, *public) as server:
        own, lost = own_device(server, f"sqlite:///{tmp_path / 'tables.sqlite'}"), Device(server)
        lost.sync({f"player.{ANA}": PERSON})
        refused(lost.request("GET", "/visitors"), 403, "not_steward")
        refused(lost.request("POST", "/passes", household="own"), 403, "not_steward")
        assert ("torreon-public" in http().get(server.url).text) == bool(public)
        if public:
            refused(own.request("GET", "/visitors"), 403, "not_steward")
            return
        [visitor] = ok(own.request("GET", "/visitors"))
        assert visitor["players"] == [PERSON]
        found = Device(server)
        found.join(own.make_pass(household=visitor["id"]))
        assert found.sync() == {f"player.{ANA}": PERSON}


def test_households_count_against_the_limits(tmp_path):
    with Server(tmp_path, "--limit", "household-mb=1", "--limit", "new-tables=1") as server:
        device = Device(server)
        for number in range(20):
            device.sync({f"source.{number}": "x" * 49_000})
        more = {"source.more": "x" * 49_000}
        refused(device.request("POST", "/sync", entries=more), 507, "household-mb")
        assert "source.more" in device.sync({"source.0": None, **more})
        refused(device.request("POST", "/sync", entries={'a"b': 1}), 422, "field")
        refused(Device(server).request("POST", "/sync"), 429, "new-tables")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_the_computers_own_link_is_printed_only_to_a_terminal(server, tmp_path):
    assert "#/household" not in server.output()
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "torreon", "serve", "--no-open", "--port", "0"]
    env = {**os.environ, "TORREON_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdout=terminal, env=env) as process, os.fdopen(screen) as lines:
        os.close(terminal)
        try:
            link = next(filter(None, (re.search(r"(\S+)/#/household/(\S+)", one) for one in lines)))
            process.url = link[1]
            device = Device(process)
            assert device.join(link[2])
            assert ok(device.request("POST", "/sync"))["steward"]
        finally:
            process.terminate()


def test_a_rematchs_first_roll_waits_for_the_randomness_of_those_present(server):
    host = open_table(server, seats=("human", "open"))
    guest = host.join(entropy="aa")
    host.do("entropy bb")
    host.do("resign")
    host.do("rematch")
    with host.socket() as present, guest.socket() as rolling:
        present.receive("presence", where=lambda message: message["seats"] == [1, 2])
        version = guest.do("accept")["version"]
        rolling.send(type="command", id=1, version=version, command="roll")
        assert host.do("entropy cc", version)["steps"] == 0
        view = rolling.receive("answer")["view"]
    assert (view["entropy"], view["steps"]) == (["cc"], 1)
