import pytest

import torreon
from tests.coach.games import moves_in, recorded, said
from torreon.cli import main
from torreon.coach import Judge, hint, review


def cost_of(state, moves, judge):
    return -sum(review(recorded(state.game, str(state), *moves), judge)["gains"])


def test_the_exact_hint_advises_every_marker_and_obeying_it_costs_nothing(solved):
    solution = solved("towers", supply=10)
    state, judge = solution.game.parse("3,4,0/4,4,2 1 place:3:0"), Judge(solution.game, solution)
    found = hint(state, judge)
    assert len(moves_in(found["advice"]["command"])) == 3
    assert cost_of(state, moves_in(found["advice"]["command"]), judge) == pytest.approx(0, abs=1e-6)
    assert cost_of(state, sorted(moves_in(found["advice"]["command"])), judge) == pytest.approx(
        0, abs=1e-6
    )
    # The best first marker, placed three times, is the mistake that this advice prevents.
    assert cost_of(state, [found["moves"][0]["move"]] * 3, judge) > 0.01


def test_in_the_setup_the_advice_names_a_ready_layout():
    game = torreon.load("towers", supply=10)
    advice = hint(game.start(), Judge(game))["advice"]
    assert said(advice["label"]) == "Choose the layout “One keep”: 8, 1, 1"
    assert advice["command"] == "; ".join(["add 1a"] * 7)
    assert said(advice["why"]).startswith("Tower A then holds 8,")


def test_a_single_move_is_advised_as_the_first_option_and_a_roll_not_at_all():
    game = torreon.load("three-towers")
    found = hint(game.parse("1.2.3,4.5,-/1.2.6,2,- 1 1,0 6"), Judge(game))
    assert (found["advice"]["command"], found["advice"]["why"]) == (
        "build 1b",
        found["moves"][0]["why"],
    )
    assert hint(game.start(), Judge(game))["advice"] is None


def test_the_terminal_advises_the_whole_lot(capsys):
    main(["analyse", "towers", "--position", "8,0,0/4,4,2 1 place:2:0"])
    assert "★ Put 2 on tower A." in capsys.readouterr().out


def test_a_layout_is_not_advised_merely_because_its_estimate_is_higher(monkeypatch):
    def estimate(state):
        army = state.armies[0]
        first = 0.6 if army == (4, 3, 3) else 0.5 + max(army) / 1000
        return first, 1 - first

    monkeypatch.setattr("torreon.coach.judge.estimate", estimate)
    game = torreon.load("towers")
    assert hint(game.start(), Judge(game))["advice"]["command"] == "; ".join(["add 1a"] * 7)


def test_markers_cost_what_their_layout_costs_in_whatever_order():
    game = torreon.load("towers", dice=1)
    judge, opening = Judge(game), "4,2,4/1,1,1 2 setup:7"
    for order in ("aaabbcc", "cbcbaaa"):
        record = recorded(game, opening, *(f"add 2{letter}" for letter in order))
        [mistake] = review(record, judge)["mistakes"]
        best = recorded(game, opening, *moves_in(mistake["better"])).end()
        assert mistake["cost"] == judge.chances(best)[1] - judge.chances(record.end())[1]
