"""`perfect` at a server's tables, and the bounds on the solves that visitors start."""

import pytest

import torreon
from tests.solutions.processes import has_ended, held_solver, solver_of
from tests.solutions.variants import QUICK, TINY, three_towers, with_room
from tests.support.client import http, next_command, ok, open_table
from tests.support.server import Server, wait_for
from torreon.server.options import Options
from torreon.server.workers.solves import check_allowed
from torreon.solving import solution_path

pytestmark = pytest.mark.slow


def ask(server, game, **rules):
    return http().post(f"{server.url}/api/solutions", json={"game": game, "rules": rules})


def refused_table(server, game, seats, **rules):
    body = {"game": game, "seats": seats, "rules": rules}
    return http().post(f"{server.url}/api/tables", json=body)


def test_a_table_made_over_http_solves_its_game_and_is_played_to_the_end(tmp_path):
    with Server(tmp_path) as server:
        seat = open_table(server, "towers", ["perfect", "human"], rules=TINY.changes())

        def my_turn_or_the_end():
            view = seat.view()
            return (view["turn"] or view["result"]) and view

        while not (view := wait_for(my_turn_or_the_end))["result"]:
            seat.do(next_command(view))
        # `medium` would put both in one tower.
        assert seat.record()["steps"][:2] == ["add 1a", "add 1b"]

        solved = ok(ask(server, "towers", **TINY.changes()))
        assert (solved["state"], solved["exact"]) == ("ready", True)
        assert solved["first_seat"] == pytest.approx([0.647232] * 2, abs=1e-6)

        for answer, said in [
            (refused_table(server, "towers", ["human", "perfect"]), "such as 10"),
            (refused_table(server, "three-towers", ["perfect"] * 3, players=3), "two players"),
            (refused_table(server, "three-towers", ["perfect"] * 2, sides=20), "of memory"),
            (ask(server, "towers", supply=60), "hard bot"),
            (ask(server, "towers", suply=10), "supply"),
        ]:
            assert (answer.status_code, said in answer.json()["detail"]) == (422, True)
        endless = open_table(server, "towers")
        assert "such as 10" in endless.send("bot 2 perfect").json()["detail"]
        assert endless.do("bot 2 medium")["version"] == 2
        cost = ok(http().post(f"{server.url}/api/solutions/cost", json={"game": "three-towers"}))
        assert {"time", "memory"} <= cost["warning"]["params"].keys()
        assert solver_of(server) is None


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_solves_queue_hold_up_no_table_and_end_with_the_server(tmp_path, ending):
    with Server(tmp_path) as server:
        waiting = open_table(server, seats=["human", "perfect"])
        with held_solver(server) as solver:
            assert ok(ask(server, "three-towers"))["state"] == "running"
            queued = [
                ask(server, "three-towers", stone=stone, dead_ends=False) for stone in range(18, 23)
            ]
            assert [ok(answer)["state"] for answer in queued[:4]] == ["waiting"] * 4
            assert queued[4].status_code == 429
            elsewhere = {"X-Forwarded-For": "198.51.100.1"}
            wanted = {"game": "three-towers", "rules": {"stone": 22, "dead_ends": False}}
            asked = http().post(f"{server.url}/api/solutions", json=wanted, headers=elsewhere)
            assert ok(asked)["state"] == "waiting"

            assert waiting.do("roll")["moves"]
            other = open_table(server, seats=["easy", "medium"], rules={"towers": 1})
            wait_for(lambda: other.view()["result"], "the other table's game")
            ok(ask(server, "towers", supply=10))
            assert ok(ask(server, "towers", supply=10))["state"] == "running"
        getattr(server, ending)()
        wait_for(lambda: has_ended(solver), "the solver to end")
    assert list(tmp_path.glob("solutions/*")) == []
    assert "Traceback" not in server.output()


def test_a_solve_that_dies_is_reported_and_the_next_one_runs(tmp_path):
    with Server(tmp_path) as server:
        ok(ask(server, "three-towers"))
        wait_for(lambda: solver_of(server)).kill()
        wait_for(lambda: ask(server, "three-towers").status_code == 503)
        assert "failed" in server.output()
        ok(ask(server, "towers", supply=10))
        assert ok(ask(server, "towers", supply=10))["state"] != "waiting"


def test_visitors_cannot_fill_the_disk_or_crowd_out_the_presets():
    variant, options = with_room(towers=2, swap="any"), Options(limits={"solutions-mb": 3})
    check_allowed(variant, options, under_way=[])
    with pytest.raises(torreon.SolveError, match="no room"):
        check_allowed(variant, options, under_way=[QUICK])

    kept = solution_path(TINY)
    kept.parent.mkdir()
    kept.write_bytes(bytes(10**6))
    with pytest.raises(torreon.SolveError, match="no room"):
        check_allowed(variant, options, under_way=[])
    check_allowed(three_towers(towers=2), options, under_way=[])


def test_the_default_game_is_solved_at_home_but_not_for_the_public():
    check_allowed(three_towers(), Options(), under_way=[])
    for game, options in (
        (three_towers(), Options(public=True)),
        (three_towers(stone=18), Options()),
    ):
        with pytest.raises(torreon.SolveError, match="too long to solve during a visit"):
            check_allowed(game, options, under_way=[])


@pytest.mark.parametrize(
    ("limits", "said"),
    [
        ({"solve-mb": 500}, "too long to solve during a visit"),
        ({"solve-seconds": 3}, "too long to solve during a visit"),
        ({"solve-mb": 1}, "does not solve games for visitors"),
    ],
)
def test_the_operator_bounds_which_solves_visitors_start(limits, said):
    with pytest.raises(torreon.SolveError, match=said):
        check_allowed(three_towers(), Options(limits=limits), under_way=[])
