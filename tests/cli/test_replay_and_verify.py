import json

import pytest

from tests.records.samples import FIXTURES, altered, text
from tests.support.command_line import torreon


@pytest.mark.parametrize(
    ("name", "position", "winner"),
    [
        ("three-towers.json", "-,1.2y.6/3r,0y 1 1,0 -", 1),
        ("towers.json", "0,7,0/0,0,0 1 over", 1),
        ("unfinished.json", "4,4,-/3,1,- 1 0,0 4", None),
        ("counted.json", "8,0,1/4,3,3 2 choose", 2),
    ],
)
def test_json_holds_the_position_and_the_winner(name, position, winner):
    summary = json.loads(torreon("replay", FIXTURES / name, "--json").out)
    assert (summary["position"], summary["winner"]) == (position, winner)


def test_replay_tells_numbered_steps_and_the_ending():
    run = torreon("replay", FIXTURES / "three-towers.json")
    assert "\n 9 ▌ Iñaki rolls 6.\n" in run.out
    assert run.out.endswith("Iñaki wins!\nPosition: -,1.2y.6/3r,0y 1 1,0 -\n")


def test_replay_says_that_a_game_is_unfinished():
    assert "sin terminar" in torreon("replay", FIXTURES / "unfinished.json", "--lang", "es").out


def test_boards_are_drawn_after_each_turn_on_request():
    path = FIXTURES / "unfinished.json"
    assert torreon("replay", path).out.count("Quarry") == 1
    assert torreon("replay", path, "--boards").out.count("Quarry") == 5


def test_a_bad_record_prints_nothing_but_its_error(tmp_path):
    path = tmp_path / "bad.json"
    path.write_text(altered("unfinished.json", steps=["roll 3", "build 2a"]))
    run = torreon("replay", path)
    assert (run.status, run.out) == (2, "")
    assert "bad.json: Step 2: “build 2a” is not allowed" in run.err


def test_verify_counts_the_rolls():
    run = torreon("verify", FIXTURES / "towers.json")
    assert (run.status, run.out) == (
        0,
        "The dice are as the secret gives them: 31 rolls checked.\n"
        "The check covers only the rolls: not the moves, the names or the result.\n",
    )


def test_a_proof_that_starts_late_is_no_plain_pass(tmp_path):
    proof = json.loads(text("three-towers.json"))["proof"]
    path = tmp_path / "late.json"
    path.write_text(altered("three-towers.json", proof={**proof, "from_step": 11}))
    run = torreon("verify", path)
    assert run.status == 3
    assert run.out.startswith("Only partly checked: 1 of 6 rolls.")
    assert "the first 5 rolls, up to step 9" in run.out


def test_verify_fails_on_an_altered_roll(tmp_path):
    steps = json.loads(text("three-towers.json"))["steps"]
    steps[10] = "roll 4"
    path = tmp_path / "forged.json"
    path.write_text(altered("three-towers.json", steps=steps))
    run = torreon("verify", path)
    assert run.status == 2
    assert "Step 11 is “roll 4”, but the secret gives “roll 5”" in run.err
