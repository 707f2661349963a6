"""Every version of the database that was ever written must go on opening. Never edit a fixture."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.test_households import Device
from tests.support.client import Seat, ok
from tests.support.server import Server

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize(
    "dump", sorted(FIXTURES.glob("database-*.sql")), ids=lambda path: path.stem
)
def test_an_old_database_keeps_its_games_and_tokens(tmp_path, dump):
    then = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        guest = Seat(server, then["id"], then["guest_token"])
        assert then["view"].items() <= guest.view().items()
        assert then["first_record"].items() <= ok(guest.request("GET", "/record?number=1")).items()
        assert guest.do("roll")["version"] == then["view"]["version"] + 1
        if "household" in then:
            device = Device(server)
            device.token = then["household"]
            assert then["entries"].items() <= device.sync().items()
