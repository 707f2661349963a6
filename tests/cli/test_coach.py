import json
from dataclasses import replace

import pytest

from tests.coach.games import WEAK_ATTACK, played, recorded
from tests.support.command_line import torreon
from torreon import load
from torreon.records import Participant
from torreon.terminal.coach.review import graph

ALMOST = "1.2.6,1.2/1.2,1.3 1 0,0 -"


@pytest.fixture
def saved(tmp_path):
    def save(record):
        path = tmp_path / "my game.json"
        path.write_bytes(record.to_bytes())
        return path

    return save


@pytest.fixture
def blunder(saved):
    record = recorded(load("three-towers", towers=2, dead_ends=False), ALMOST, "roll 6", "pass")
    return saved(
        replace(record, players=(Participant("[b]Ana", "easy"), Participant(None, "easy")))
    )


def test_a_review_shows_the_mistake_and_how_to_get_exact_figures(blunder):
    run = torreon("review", blunder)
    assert (run.status, run.err) == (0, "")
    assert "Very bad · [b]Ana, step 2 · cost ≈" in run.prose
    assert "Played: Pass. Better: Build the 6 on plot B. It finishes the last tower" in run.prose
    assert "my game.json' --retry 2" in run.out
    assert "These chances are estimates, each with its likely error" in run.prose
    assert "torreon solve three-towers --set towers=2" in run.out


def test_an_exact_review_in_spanish(blunder, solved):
    run = torreon("review", blunder, "--solve", "--lang", "es")
    assert "Estas probabilidades son exactas" in run.prose
    assert "Muy mala" in run.prose
    assert "Suerte y habilidad" in run.prose
    assert "≈" not in run.out


def test_a_review_as_json(saved, solved):
    record = played(solved("towers", supply=10).game, seed=2, level="easy")
    found = json.loads(torreon("review", saved(record), "--json").out)
    assert (found["basis"], found["result"]) == ("exact", record.result.to_json())
    assert len(found["chances"]) - 1 == len(found["gains"]) == found["steps"] == len(record.steps)
    assert found["seats"][0]["unexplained"] == pytest.approx(0, abs=2e-5)
    mistake = found["mistakes"][0]
    assert str(list(record.states())[mistake["step"] - 1]) == mistake["position"]
    assert mistake["played"].startswith(str(record.steps[mistake["step"] - 1]))
    assert mistake["why"].endswith(".")


@pytest.mark.parametrize("steps", [0, 30])
def test_a_review_of_eight_players_fits_the_screen(saved, steps, monkeypatch):
    monkeypatch.setattr("torreon.coach.judge.TOO_ROUGH", 1)
    record = played(load("towers", players=8, markers=3), seed=1, most_steps=steps)
    run = torreon("review", saved(record))
    assert run.out.count("100 │") == 8
    assert max(len(line) for line in run.out.splitlines() if "torreon" not in line) <= 80


def test_trying_again_seats_a_person_just_before_the_step(blunder):
    before = blunder.read_bytes()
    run = torreon("review", blunder, "--retry", 2, typed=["hint", "build 1b"])
    assert run.status == 0
    assert "► ≈" in run.out
    assert "[b]Ana> build 1b" in run.out
    assert blunder.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--retry", 3), "no step 3"),
        (("--retry", 0), "no step 0"),
        (("--retry", 1, "--json"), "--json"),
    ],
)
def test_a_bad_retry_is_refused(blunder, options, cause):
    run = torreon("review", blunder, *options)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_the_prompt_gives_a_hint_only_when_asked(solved):
    solved("three-towers", towers=2, dead_ends=False)
    line = "play", "three-towers", "--set=towers=2", "--set=dead_ends=no", "--start"
    line += ("1.2.6,1.2/1.2,1.3 1 1,0 6",)
    assert "%" not in torreon(*line).out
    run = torreon(*line, typed=["pista"])
    assert "% build 1b It finishes the last tower" in run.prose
    assert "These chances are exact" in run.prose


def test_analyse_prints_bounds_as_a_pair(solved):
    low, high = solved("towers", **WEAK_ATTACK).first_seat_bounds
    line = ["analyse", "towers", *(f"--set={key}={it}" for key, it in WEAK_ATTACK.items())]
    assert "% to " in torreon(*line).prose
    assert "bounds, not exact" in torreon(*line).prose
    found = json.loads(torreon(*line, "--json").out)
    assert found["seats"][0]["bounds"] == pytest.approx([low, high], abs=2e-5)


def test_analyse_names_each_roll():
    found = json.loads(torreon("analyse", "three-towers", "--set=sides=3", "--json").out)
    assert [roll["label"] for roll in found["rolls"]] == ["Rolls 1", "Rolls 2", "Rolls 3"]


def test_the_graph_fills_up_to_the_chance_and_marks_mistakes():
    lines = [line.plain for line in graph([0, 0.5, 1], [2], width=8, rows=3, colour="")]
    assert lines == ["100 │  █", " 50 │·▄█", "  0 │ ██", "    └──?", "     0 2"]
