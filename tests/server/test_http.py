"""The calls of docs/http-api.md."""

import json
from pathlib import Path

import pytest

from tests.support.client import Seat, http, next_command, ok, open_table, refused
from tests.support.server import wait_for
from torreon.records import read_record, verify


@pytest.mark.parametrize(("game", "rules"), [("three-towers", {"towers": 1}), ("towers", {})])
def test_a_script_plays_a_whole_game_and_its_dice_check(server, game, rules):
    host = open_table(server, game, rules=rules, entropy="my own luck")
    view = first = host.view()
    while view["winner"] is None:
        view = host.do(next_command(view), view["version"])
    record = read_record(json.dumps(host.record()))
    assert record.result.winners == (view["winner"],)
    assert record.proof.commitment == first["commitment"]
    assert verify(record) > 0


def test_a_token_may_travel_beside_a_proxy_s_password(server):
    host = open_table(server)
    headers = {"Torreon-Token": host.token, "Authorization": "Basic YTpi"}
    assert Seat(server, host.id, headers=headers).do("roll")["steps"] == 1


def test_bots_play_by_themselves(server):
    host = open_table(server, seats=["easy", "medium"], rules={"towers": 1})
    assert wait_for(lambda: host.view()["winner"]) in (1, 2)


def test_only_the_seat_to_move_may_move(server):
    host = open_table(server, seats=["human", "open"])
    guest = host.join("Ane")
    stranger = Seat(server, host.id, open_table(server).token)
    refused(host.spectator().send("roll"), 401, "no_token")
    refused(stranger.send("roll"), 403, "spectator")
    refused(guest.send("roll"), 403, "not_your_turn")
    refused(host.request("POST", "/join", json={"name": "Late"}), 409, "full")
    assert host.do("roll")["steps"] == 1


def test_a_repeated_command_acts_once(server):
    host = open_table(server)
    after = host.do("roll", version=1)
    refused(host.send("roll", version=1), 409, "stale")
    refused(host.send("pass", version=99), 409, "stale")
    assert host.view() == after


@pytest.mark.parametrize("command", ["build 1a", "roll 6", "", "dance", "\0"])
def test_a_refused_command_changes_nothing(server, command):
    host = open_table(server)
    before = host.view()
    assert host.send(command).status_code == 422
    assert host.view() == before


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"game": "towers", "seed": 1}, "seed"),
        ({"game": "tower"}, "Did you mean “towers”"),
        ({"game": "towers", "rules": {"dice": 9}}, "from 1 to 5"),
        ({"game": "towers", "first": "two"}, "first"),
        ({"game": "towers", "names": ["x" * 41, None]}, "40"),
        ({"record": {"format": 99}}, "Update"),
        ([], "JSON object"),
    ],
)
def test_a_bad_opening_names_its_cause(server, body, named):
    response = http().post(f"{server.url}/api/tables", json=body)
    assert named in refused(response, 422, "")


@pytest.mark.parametrize(
    "path", ["tables/nothing", f"tables/{'0' * 20}", "tables/%00", "words/xx", "x"]
)
def test_what_does_not_exist_is_404(server, path):
    refused(http().get(f"{server.url}/api/{path}"), 404, "")


def test_a_record_is_imported_and_played_on(server):
    host = open_table(server, names=["Ñuño 🎲", "<b>"])
    position = host.do("roll")["position"]
    file = json.dumps(host.record()).encode("utf-16")
    record = ok(http().post(f"{server.url}/api/records", content=file))
    copy = open_table(server, record=record)
    assert copy.view()["position"] == position
    assert [player["name"] for player in copy.view()["players"]] == ["Ñuño 🎲", "<b>"]
    assert ok(copy.request("GET", "/history?start=1"))["frames"][0]["position"] == position


def test_an_earlier_game_keeps_its_record(server):
    host = open_table(server)
    host.do("resign")
    host.do("rematch")
    assert ok(host.request("GET", "/record?number=1"))["result"]["reason"] == "resigned"
    assert "result" not in host.record()


def test_the_lobby(server):
    assert "easy" in ok(http().get(f"{server.url}/data/games.json"))["bots"]
    wish = {"game": "towers", "rules": {"dice": 9}, "fit": True}
    assert ok(http().post(f"{server.url}/api/variant", json=wish))["rules"]["dice"] == 5
    assert "server.ready" in ok(http().get(f"{server.url}/data/words/es.json"))


def test_the_example_in_the_docs_plays_a_game(server, capsys):
    page = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text(encoding="utf-8")
    example = page.split("```python")[1].split("```")[0]
    exec(example.replace("http://127.0.0.1:8423", server.url), names := {})
    names["server"].close()
    assert capsys.readouterr().out in ("Seat 1 wins\n", "Seat 2 wins\n")
