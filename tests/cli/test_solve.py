"""`torreon solve`, and the wait for `perfect` in `torreon play`."""

import json

import pytest

from tests.support.command_line import torreon
from torreon.solver.work import Meter

SHORT = ("solve", "towers", "--preset", "short")
STALLING = [f"--set={rule}" for rule in ("towers=1", "plots=2", "sides=3", "height=2", "stone=2")]


def test_json_holds_the_result_alone_and_a_second_run_reads_the_cache():
    first, second = (torreon(*SHORT, "--json") for _ in range(2))
    facts = json.loads(first.out)
    assert facts["first_seat"] == pytest.approx(0.561324, abs=1e-6)
    assert (facts["positions"], facts["exact"], facts["cached"]) == (5450, True, False)
    assert facts["seconds"] > 0
    assert facts["residual"] < 1e-6
    assert json.loads(second.out) == {**facts, "cached": True}
    assert ("Solving 5,450 positions" in first.err, second.err) == (True, "")


def test_the_report_is_in_both_languages():
    exact = ("solve", "three-towers", "--preset", "quick", "--set", "dead_ends=false")
    english = torreon(*exact)
    assert "first seat’s chance under perfect play: 0.531377" in english.out
    assert "residual" in english.out
    assert "not exact" not in english.out
    assert "0,531377" in torreon(*exact, "--lang", "es").out


def test_endless_play_is_a_draw_and_is_never_called_exact():
    said = " ".join(torreon("solve", "three-towers", *STALLING).out.split())
    assert "under perfect play: 0.5000 " in said
    assert "not exact, and the chance of a position may be out by up to 0.010" in said
    facts = json.loads(torreon("solve", "three-towers", *STALLING, "--json").out)
    assert (facts["exact"], facts["bounds"]) == (False, pytest.approx([0.49995, 0.50005], abs=1e-6))


def test_a_positions_moves_are_listed_best_first():
    position = ("--position", "8,1,1/0,2,0 2 choose")
    facts = json.loads(torreon(*SHORT, *position, "--json").out)["position"]
    chances = [move["chance"] for move in facts["moves"]]
    assert (facts["seat"], len(chances)) == (2, 4)
    assert chances == sorted(set(chances), reverse=True)
    assert facts["chance"] == pytest.approx(chances[0], abs=1e-6)
    lines = torreon(*SHORT, *position).out.splitlines()
    assert lines[2].split() == [*facts["moves"][0]["move"].split(), f"{chances[0]:.5f}"]


def test_a_forecast_solves_nothing():
    for _ in range(2):
        facts = json.loads(torreon("solve", "three-towers", "--forecast", "--json").out)
        assert (facts["positions"], facts["cached"]) == (385_533_225, False)
    assert "1935 MB of memory" in torreon("solve", "three-towers", "--forecast").prose


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("solve", "towers"), "such as 10"),
        (("solve", "towers", "--forecast"), "such as 10"),
        (("solve", "three-towers", "--preset", "d10"), "of memory"),
        (("solve", "three-towers", "--position", "nonsense"), "nonsense"),
        (("solve", "three-towers", "--threads", "0"), "1 to 1024"),
        (("play", "three-towers", "--seats", "human,perfect,easy"), "two players"),
    ],
)
def test_refusals_come_at_once_in_one_message(arguments, said):
    run = torreon(*arguments)
    assert (run.status, run.out, len(run.err.splitlines())) == (2, "", 1)
    assert said in run.err


def test_play_shows_a_bar_with_the_time_left_and_then_plays(monkeypatch):
    monkeypatch.setattr(Meter, "_INTERVAL", 0)
    line = ("play", "towers", "--preset", "short", "--seats", "perfect,easy", "--seed", 1)
    run = torreon(*line, TTY_COMPATIBLE="1", TTY_INTERACTIVE="1")
    assert run.status == 0
    for shown in ("━", "100%", "second left"):
        assert shown in run.err
    assert "wins" in run.out
    assert torreon(*line).err == ""
