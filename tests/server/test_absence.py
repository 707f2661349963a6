"""The server's clocks for absence, and what a rival's commands cannot hold up."""

import secrets

import pytest

from tests.support.client import ok, open_table, refused
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    limits = ("--limit", "away-seconds=1", "--limit", "stall-seconds=1")
    with Server(tmp_path_factory.mktemp("impatient"), *limits) as server:
        yield server


def test_a_guest_replaces_a_host_who_is_away_or_keeps_the_table_waiting(impatient):
    away, idle = (open_table(impatient, seats=["human", "open"]) for _ in range(2))
    with idle.socket() as socket:
        socket.view()
        for guest in [away.join(), idle.join()]:
            wait_for(lambda guest=guest: guest.send("bot 1").is_success)
    assert idle.do("reclaim 1", version=2)["players"][0]["bot"] is None


def test_the_host_replaces_an_absent_guest_who_can_return(impatient):
    host = open_table(impatient, seats=["human", "open"])
    guest = host.join()
    wait_for(lambda: host.send("bot 2").is_success)
    assert host.view()["players"][1]["bot"] == "medium"
    assert guest.do("reclaim 2")["players"][1]["bot"] is None


def test_asking_and_withdrawing_buys_no_time(impatient):
    host = open_table(impatient, seats=["human", "open"])
    with host.socket() as socket:
        socket.view()
        guest = host.join()
        wait_for(lambda: ok(guest.request("GET", "/absence"))["seats"][0] == 0)
        host.do("draw")
        host.do("decline")
        assert guest.send("bot 1").is_success


def test_the_page_is_told_how_long_each_seat_has_left(server):
    host = open_table(server, seats=["human", "open", "easy"])
    with host.join().socket() as guest, host.socket() as mine:
        guest.view(), mine.view()
        to_move, *others = ok(host.request("GET", "/absence"))["seats"]
    assert (15 < to_move <= 180, others) == (True, [None, None])


def test_a_bot_moves_however_often_a_rival_changes_the_pace(server):
    host = open_table(server, seats=["easy", "human"], pace="fast")
    wait_for(lambda: host.do("pace fast")["steps"])


def test_a_claim_repeated_with_its_key_gets_the_same_token(server):
    host = open_table(server)
    claim = {"secret": ok(host.request("POST", "/passes"))["secret"], "key": secrets.token_hex(16)}
    first, again = (ok(host.spectator().request("POST", "/claim", json=claim)) for _ in range(2))
    assert first == again
    stranger = {**claim, "key": secrets.token_hex(16)}
    refused(host.spectator().request("POST", "/claim", json=stranger), 403, "no_pass")
