"""Invitations, presence, reactions, consent, and what must stay secret."""

import json
import secrets
import sqlite3
from contextlib import closing

import pytest

from tests.support.client import Seat, http, next_command, ok, open_table, refused


@pytest.fixture
def host(server):
    return open_table(server, seats=["human", "open"])


def stored(server):
    with closing(sqlite3.connect(server.home / "tables.sqlite")) as database:
        return "\n".join(database.iterdump())


def test_a_code_finds_its_table_however_it_is_typed(server, host):
    code = ok(host.request("GET", "/invitation"))["code"]
    wide = code.translate({ord("0") + digit: 0xFF10 + digit for digit in range(10)})
    for typed in (code, f" {code[:4]} {code[4:]}", f"{code[:4]}-{code[4:]}", wide):
        assert ok(http().get(f"{server.url}/api/codes/{typed}")) == {"id": host.id}
    refused(http().get(f"{server.url}/api/codes/{code[1:]}"), 404, "no_code")
    assert ok(open_table(server).request("GET", "/invitation"))["code"] is None


def test_an_old_code_works_only_while_a_seat_is_open(server, host):
    def age():
        with closing(sqlite3.connect(server.home / "tables.sqlite")) as database, database:
            database.execute("UPDATE tables SET touched_at = 0 WHERE id = ?", [host.id])

    lookup = f"{server.url}/api/codes/{ok(host.request('GET', '/invitation'))['code']}"
    age()
    assert http().get(lookup).status_code == 200
    host.join()
    age()
    assert http().get(lookup).status_code == 404


def test_a_join_repeated_with_its_key_takes_one_seat(server):
    for seats in (["human", "open"], ["human", "open", "open"]):
        host, key = open_table(server, seats=seats), secrets.token_hex(16)
        first, again = host.join(key=key), host.join(key=key)
        assert (again.token, again.view()["yours"]) == (first.token, [2])
        assert host.view()["version"] == 2


def test_a_pass_gives_another_device_the_same_seat_once(server, host):
    guest = host.join()
    refused(host.spectator().request("POST", "/passes"), 401, "no_token")
    claim = {"secret": ok(guest.request("POST", "/passes"))["secret"]}
    refused(Seat(server, host.id, claim["secret"]).send("resign"), 403, "spectator")
    moved = Seat(
        server, host.id, ok(host.spectator().request("POST", "/claim", json=claim))["token"]
    )
    assert moved.view()["yours"] == guest.view()["yours"] == [2]
    refused(host.spectator().request("POST", "/claim", json=claim), 403, "no_pass")


def test_presence_counts_a_seat_while_any_of_its_tabs_is_open(host):
    def presence():
        message = mine.receive("presence")
        return message["seats"], message["spectators"]

    guest = host.join()
    with host.socket() as mine:
        assert presence() == ([1], 0)
        with guest.socket():
            assert presence() == ([1, 2], 0)
            with guest.socket() as second_tab:
                second_tab.view()
            with host.spectator().socket():
                assert presence() == ([1, 2], 1)
            assert presence() == ([1, 2], 0)
        assert presence() == ([1], 0)


def test_reactions_are_fixed_few_and_for_players_only(host):
    with host.socket() as mine, host.spectator().socket() as watching:
        watching.view()
        mine.send(type="reaction", reaction="anything I like")
        assert mine.receive("error")["status"] == 422
        watching.send(type="reaction", reaction="hello")
        assert watching.receive("error")["status"] == 403
        for _ in range(40):
            mine.send(type="reaction", reaction="hello")
        assert watching.receive("reaction") == {"type": "reaction", "seat": 1, "reaction": "hello"}
        assert mine.receive("error")["status"] == 429


def test_a_player_who_has_only_just_left_cannot_be_replaced_even_by_the_host(host):
    guest = host.join()
    refused(guest.send("bot 1"), 403, "not_absent")
    with guest.socket() as present:
        present.view()
        refused(host.send("bot 2"), 403, "not_absent")
    refused(host.send("bot 2"), 403, "not_absent")


def test_an_undo_needs_consent_and_never_goes_back_past_a_roll(server):
    host = open_table(server, "towers", ["human", "open"], rules={"markers": 3})
    guest = host.join()
    start = host.view()["position"]
    host.do("reinforce 3")
    assert host.do("undo")["position"] != start
    assert guest.do("accept")["position"] == start
    host.do("reinforce 3")
    host.do("roll")
    refused(host.send("undo"), 422, "cannot.undo")


def test_a_rematch_needs_consent_and_seats_no_spectator(host):
    guest = host.join("Guest")
    host.do("resign")
    with host.spectator().socket() as watching:
        version = host.do("rematch")["version"]
        for command in ("rematch", "accept"):
            assert watching.command(command, version)["status"] == 403
        assert host.view()["number"] == 1
        guest.do("accept")
        view = watching.view(lambda view: view["number"] == 2)
    assert (view["yours"], guest.view()["yours"], host.view()["yours"]) == ([], [1], [2])
    refused(host.request("POST", "/join", json={}), 409, "full")


def test_nothing_tells_the_secret_until_the_game_is_over(host):
    seats, told = [host, host.join(entropy="luck")], []
    view = host.view()
    for _ in range(6):
        view = seats[view["seat"] - 1].do(next_command(view))
        told += [view, host.record(), ok(host.request("GET", "/history"))]
    host.do("resign")
    assert host.record()["proof"]["secret"] not in json.dumps(told)


def test_tokens_and_passes_are_neither_stored_nor_logged(server, host):
    guest = host.join("Unmistakable")
    secret = ok(host.request("POST", "/passes"))["secret"]
    with host.socket() as socket:
        socket.command("roll", version=2)
    ok(host.request("GET", f"?token={host.token}"))
    database, log = stored(server), server.output()
    assert host.id in database
    assert f"Table {host.id[:8]}: played" in log
    for hidden in (host.token, guest.token, secret):
        assert hidden not in database + log
    assert host.id not in log
    assert "Unmistakable" not in log
