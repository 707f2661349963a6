import pytest

from tests.support.client import http, ok, open_table
from tests.support.server import Server
from torreon.table import CommandError, Opening, Table, coaching
from torreon.table import open_table as opened


@pytest.fixture(scope="module")
def server(solved_home):
    with Server(solved_home) as running:
        yield running


def statuses(*seats):
    return {
        seat.request("GET", path).status_code for seat in seats for path in ("/hint", "/review")
    }


def test_online_the_coach_is_off_until_everybody_agrees_and_again_after_a_rematch(server):
    host = open_table(server, seats=("human", "open"))
    guest = host.join()
    everybody = host, guest, host.spectator()
    assert statuses(*everybody) == {403}
    assert host.request("GET", "/hint").json()["message"]["key"] == "coach.error.not_agreed"
    host.do("coach")
    assert statuses(*everybody) == {403}
    guest.do("accept")
    assert statuses(*everybody) == {200}

    host.do("resign")
    host.do("rematch")
    guest.do("accept")
    assert statuses(*everybody) == {403}
    guest.do("resign")
    assert statuses(*everybody) == {200}


def test_figures_become_exact_once_the_variant_is_solved(server, solved):
    rules = {"supply": 4, "markers": 4}
    seat = open_table(server, "towers", rules=rules)
    before = ok(seat.request("GET", "/hint"))
    assert (before["basis"], before["solvable"]) == ("estimate", True)
    solution = solved("towers", **rules)
    after = ok(seat.request("GET", "/hint"))
    assert after["basis"] == ok(seat.request("GET", "/review"))["basis"] == "exact"
    assert after["moves"][0]["chance"] == pytest.approx(solution.first_seat, abs=1e-5)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "towers", "position": "<b>"}, "<b>"),
        ({"game": "towers", "position": "0,0,0/1,1,1 1 choose"}, "impossible"),
        ({"game": "towers", "edit": ["1a"]}, "edit"),
    ],
)
def test_a_bad_analysis_is_refused_with_its_cause(server, body, cause):
    answer = http().post(f"{server.url}/api/analysis", json=body)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_very_long_game_is_not_reviewed(monkeypatch):
    table = Table([opened(Opening("three-towers", seats=["human"] * 2), "host")])
    table.apply({"type": "played", "steps": ["roll 1", "pass"], "holder": "host"})
    monkeypatch.setattr(coaching, "MOST_REVIEWED_STEPS", 1)
    with pytest.raises(CommandError, match="too long to review"):
        coaching.record_to_coach(table)
