import signal
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.command_line import spawn, torreon
from tests.support.server import PATIENCE, Server, wait_for
from torreon.guest.conduct import Intent, intent
from torreon.guest.remote_table import RemoteTable
from torreon.table import Opening, Table, decide, open_table
from torreon.table.view import view

BOTS = "tests.support.home_made"
ID = "0123456789abcdef0123"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running


class Host:
    def __init__(self, server, seats, **fields):
        rules = {"towers": 1, "dead_ends": False}  # These players could not free a blocked tower.
        body = {"game": "three-towers", "rules": rules, "seats": seats, **fields}
        opened = httpx.post(f"{server.url}/api/tables", json=body).json()
        self.link = f"{server.url}/#/table/{opened['id']}"
        self.client = httpx.Client(
            base_url=f"{server.url}/api/tables",
            headers={"Authorization": f"Bearer {opened['token']}"},
        )
        self.id = opened["id"]

    def get(self, path=""):
        return self.client.get(f"/{self.id}{path}").json()

    def send(self, command):
        def accepted():
            sent = {"version": self.get()["version"], "command": command}
            answer = self.client.post(f"/{self.id}/commands", json=sent)
            return answer.status_code != 409 and answer.raise_for_status()

        wait_for(accepted)

    def play_out(self):
        def due():
            seen = self.get()
            return (seen["turn"] or seen["result"]) and seen

        while not (seen := wait_for(due))["result"]:
            self.send("roll" if seen["rolling"] else seen["moves"][-1])


@contextmanager
def joined(link, bot):
    with spawn("join", link, "--bot", bot, cwd=Path(__file__).parents[2]) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_guest_bot_agrees_outlasts_a_restart_plays_a_rematch_and_leaves(server):
    host = Host(server, ["human", "open"])
    with joined(host.link, f"{BOTS}:of_observation") as process:
        wait_for(lambda: not host.get()["waiting"])
        host.send("coach")
        wait_for(lambda: host.get()["coach"])
        server.restart()
        assert [player["own_bot"] for player in host.get()["players"]] == [False, True]
        host.play_out()
        assert host.get("/record")["players"][1] == {"name": "of_observation", "bot": "own"}
        host.send("rematch")
        wait_for(lambda: host.get()["number"] == 2 and host.get()["turn"])
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (130, b"")
    assert b"Connected again." in out
    assert host.get()["players"][0]["stand_in"]
    host.play_out()


def test_it_plays_a_number_of_games_with_real_dice_and_a_house_rule(server):
    host = Host(server, ["easy", "open"], dice="real", rules={"towers": 1, "house": "two-dice"})
    ran = torreon("join", host.link, "--bot", "medium", "--games", 2)
    assert (ran.status, ran.err) == (0, "")
    assert "Game 2: " in ran.out
    assert (host.get()["number"], bool(host.get()["result"])) == (2, True)


def test_a_bot_that_fails_is_reported_and_the_game_goes_on(server):
    host = Host(server, ["open", "easy"], start="-/- 1 0,0 1")
    ran = torreon("join", host.link, "--bot", f"{BOTS}:raises")
    assert ran.status == 2
    assert "ZeroDivisionError" in ran.err
    assert host.get()["players"][0]["stand_in"]


def test_no_seat_is_taken_in_vain(server):
    host, full = Host(server, ["human", "open"]), Host(server, ["human", "human"])
    for link, bot, cause in [
        (host.link, f"{BOTS}:Missing", "could not be loaded"),
        (host.link, "hrad", "hard"),
        (full.link, "easy", "The server refused"),
        (f"{server.url}/#/table/{ID}", "easy", "The server refused"),
        (f"{server.url}/#/table/0123", "easy", "not a table’s link"),
    ]:
        ran = torreon("join", link, "--bot", bot)
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert host.get()["waiting"]


@pytest.mark.parametrize(
    "rest", ["/#/table/{}", "/%23/table/{}).", "/table/{}", "/?a=1#/table/{}?b"]
)
def test_a_link_survives_chat_programs(rest):
    site = "http://127.0.0.1:1/games"
    assert RemoteTable(site + rest.format(ID)).link == f"{site}/#/table/{ID}"


def test_a_host_who_only_watches_two_guest_bots_can_ask_for_a_rematch():
    table = Table([open_table(Opening("towers", seats=["open", "open"]), "host")])
    for seat in (1, 2):
        guest = {"seat": seat, "holder": f"bot {seat}", "name": None, "entropy": None}
        table.apply({"type": "joined", **guest, "own_bot": True})
    table.apply(decide(table, "bot 1", "resign"))
    table.apply(decide(table, "host", "rematch"))
    for holder in ("bot 1", "bot 2"):
        assert intent(view(table, holder), wants_rematch=False) == Intent("accept")
        table.apply(decide(table, holder, "accept"))
    assert view(table)["number"] == 2
