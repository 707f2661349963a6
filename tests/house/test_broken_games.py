"""A stored game that a designer's rule no longer replays blames the rule, and opens in part."""

import json

import pytest

import torreon
from tests.support.command_line import torreon as command
from torreon.engine.house.registry import add_file
from torreon.records import read_record
from torreon.table import Opening, Table, decide, open_table, view

NO_FIRST_PLOT = """from torreon.house.three_towers import Rule
class Mine(Rule):
    name, text = "mine", "The second player may not build on plot A."
    def moves(self, state):
        return [move for move in super().moves(state) if str(move) != "build 2a"]
"""
LUCKY = """import random
from torreon.house.three_towers import Rule
class Mine(Rule):
    name, text = "mine", "Remembers a random number."
    def after(self, state, step):
        return super().after(state, step).remember("luck", random.randrange(10**9))
"""
STEPS = ["roll 1", "build 1a", "roll 1", "build 2a", "roll 2", "build 1a"]
BLAME = "no longer replays under the house rule mine, and opens only as far as step 3"


@pytest.fixture
def rule(tmp_path):
    (tmp_path / "mine.py").write_text(NO_FIRST_PLOT)
    return tmp_path / "mine.py"


def record_text(house):
    result = {"winners": [1], "reason": "resigned"}
    fields = {"format": 1, "game": "three-towers", "rules": {"house": house}, "result": result}
    return json.dumps({**fields, "steps": STEPS})


def test_a_file_replays_and_resumes_in_part_and_is_not_overwritten(rule, tmp_path):
    saved = tmp_path / "game.json"
    saved.write_text(record_text("mine"))
    replayed = command("replay", saved, "--house", rule)
    assert (replayed.status, BLAME in replayed.err) == (0, True), replayed.err
    resumed = command("play", "--resume", saved, "--house", rule, typed=["build 2b"])
    assert (resumed.status, BLAME in resumed.err) == (0, True), resumed.err
    assert saved.read_text() == record_text("mine")
    with pytest.raises(torreon.TorreonError, match=BLAME):
        read_record(saved.read_bytes())


def test_a_rule_that_draws_replays_a_game_of_the_first_release_alike_each_time(rule):
    rule.write_text(LUCKY)
    text = record_text(f"mine@{add_file(rule).worded_version}")
    assert read_record(text).end().recall("luck") == read_record(text).end().recall("luck") != 0


def test_a_table_opens_in_part_and_plays_on_after_an_undo(rule):
    add_file(rule)
    opening = Opening("three-towers", {"house": "mine"}, ["human", "human"], dice="real")
    events = [open_table(opening, "me", seed=1)]
    events += [{"type": "played", "steps": [step], "holder": "me"} for step in STEPS]
    events.append({"type": "undone", "kept": 5})
    table = Table(events)
    shown = view(table, "me")
    assert (shown["steps"], shown["stuck"], shown["turn"]) == (3, True, False)
    assert len(read_record(table.record().to_bytes()).steps) == 3
    with pytest.raises(torreon.HouseRuleError, match=BLAME):
        decide(table, "me", "build 2b")

    for sent in ("undo", "roll 2", "build 2b"):
        events.append(decide(table, "me", sent))
        table.apply(events[-1])
    assert Table(events).record() == table.record()
    assert (len(table.play.steps), view(table, "me")["stuck"]) == (4, False)
