"""Estimates carry their likely error, and are withheld where it is large."""

import pytest

import torreon
from tests.coach.games import recorded
from torreon.coach import Judge, hint, review
from torreon.language import catalogue
from torreon.table.coaching import hint_view
from torreon.terminal.coach.hint import analyse
from torreon.terminal.coach.review import show_review

GAME = torreon.load("three-towers")
BLUNDER = recorded(GAME, "1.2.3,4.5,-/1.2.6,2,- 1 0,0 -", "roll 6", "pass")


@pytest.fixture
def rough(monkeypatch):
    return lambda error: monkeypatch.setattr("torreon.coach.judge.roughness", lambda state: error)


def test_the_error_is_largest_for_an_even_chance(rough):
    rough(0.02)
    even, lopsided = GAME.start(), GAME.parse("1.2.6,1.2.6,1.2/-,-,- 1 0,0 -")
    assert Judge(GAME).likely_error(even, 1) == pytest.approx(0.02, abs=0.001)
    assert 0 < Judge(GAME).likely_error(lopsided, 1) < 0.01


def test_a_solved_figure_has_none(solved):
    solution = solved("towers", supply=10)
    found = hint(solution.game.start(), Judge(solution.game, solution))
    assert [figure["likely_error"] for figure in found["seats"]] == [None, None]


def test_a_won_position_is_no_estimate():
    view = hint_view(GAME.parse("1.2.3,1.2.3,1.2.3/-,-,- 1 0,0 -"))
    assert (view["basis"], view["way_to_exact"], view["too_rough"]) == ("exact", None, False)
    assert view["seats"][0] == {"chance": 1, "bounds": None, "likely_error": None}


def test_a_move_is_marked_only_beyond_the_likely_error(rough):
    [mistake] = review(BLUNDER, Judge(GAME))["mistakes"]
    assert mistake["cost"] > mistake["likely_error"] > 0
    rough(1.1 * mistake["cost"])
    assert review(BLUNDER, Judge(GAME))["mistakes"] == []


@pytest.mark.parametrize(("error", "shown"), [(0.04, True), (0.06, False)])
def test_the_terminal_withholds_what_is_too_rough(rough, capsys, error, shown):
    rough(error)
    words = catalogue("en")
    analyse(BLUNDER.start.after("roll 6"), Judge(GAME), words)
    advice = capsys.readouterr().out
    show_review(BLUNDER, review(BLUNDER, Judge(GAME)), Judge(GAME), words, "retry")
    reviewed = capsys.readouterr().out
    assert "build 1b" in advice
    assert ("±" in advice, "Own dice" in reviewed) == (shown, shown)
    assert "Very bad" in reviewed
    assert ("cost ≈" in reviewed, "±" in reviewed) == (shown, shown)
    assert ("too rough" in advice, "too rough" in reviewed) == (not shown, not shown)


def test_one_rough_position_is_enough_to_withhold_a_review(monkeypatch):
    monkeypatch.setattr("torreon.coach.judge.roughness", lambda state: 0.06 * (not state.rolling))
    assert review(BLUNDER, Judge(GAME))["too_rough"]


def test_the_chances_in_luck_against_skill_carry_their_likely_error(capsys):
    show_review(BLUNDER, review(BLUNDER, Judge(GAME)), Judge(GAME), catalogue("en"), "retry")
    lines = capsys.readouterr().out.splitlines()
    assert [line.count("±") for line in lines if line.startswith(("At the start", "Now"))] == [2, 2]


@pytest.mark.usefixtures("fond_of_reinforcing")
def test_a_ledger_that_does_not_add_up_is_withheld():
    game = torreon.load("towers")
    found = review(recorded(game, "9,1,1/9,1,1 1 choose", "reinforce 3"), Judge(game))
    assert (found["too_rough"], found["ledger_too_rough"]) == (False, True)


def test_with_an_empty_quarry_the_advice_frees_stone_and_says_why(monkeypatch):
    monkeypatch.setattr(
        "torreon.coach.judge.estimate", lambda state: (0.6, 0.4) if state.borrowing else (0.5, 0.5)
    )
    game = torreon.load("three-towers", stone=9)
    found = hint(game.parse("1.2,1.2,1/1.2,1.2,- 1 1,0 6"), Judge(game))
    assert (found["moves"][0]["move"].split()[0], found["caveat"]["key"]) == (
        "blast",
        "coach.stalling.quarry",
    )
