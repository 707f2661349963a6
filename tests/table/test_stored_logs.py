"""A stored log replays to the table that its release showed, event by event. Never edit a fixture.

Each fixture holds tables at which random commands were sent. `logs-1.json` is the first release's.
Those of `logs-3.json` are instead series with head starts that are kept even, and `logs-4.json` has
a reopened file with its proof, and a guest that is a program. `logs-5.json` has people's ids.
"""

import json
from pathlib import Path

import pytest

from torreon.table import Table, decide, view

FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("logs-*.json"))


def summary(table):
    shown = view(table)
    offer = shown["offer"]
    return [
        shown["position"],
        shown["result"],
        shown["coach"],
        offer and [offer["what"], offer["by"], offer["agreed"]],
        [[one["name"], one["bot"], one["open"]] for one in shown["players"]],
    ]


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_stored_log_replays_to_the_same_table(path):
    for opened, *later in json.loads(path.read_bytes()):
        table = Table([opened["event"]])
        for row in later:
            table.apply(row["event"])
            assert summary(table) == row["then"]


def test_a_stored_series_keeps_its_head_starts_and_its_switch():
    logs = json.loads((Path(__file__).parent / "fixtures" / "logs-3.json").read_bytes())
    tables = [Table([row["event"] for row in log]) for log in logs]
    steps = [{player.name: player.head_start for player in table.players} for table in tables]
    assert steps == [{"Ana": 4, "Iker": 0}, {"Ana": 0, "Iker": 4}]
    assert [table.keep_it_even for table in tables] == [True, True]


def test_a_stored_log_keeps_a_files_proof_and_a_guest_that_is_a_program():
    logs = json.loads((Path(__file__).parent / "fixtures" / "logs-4.json").read_bytes())
    reopened, joined = (Table([row["event"] for row in log]) for log in logs)
    assert reopened.record().proof.to_json() == logs[0][0]["event"]["proof"]
    assert [player.own_bot for player in joined.players] == [False, True]


def test_a_stored_log_keeps_its_people_and_that_it_was_restored():
    [log] = json.loads((Path(__file__).parent / "fixtures" / "logs-5.json").read_bytes())
    table = Table([row["event"] for row in log])
    assert [player.person for player in table.players] == ["a" * 16, "b" * 16, "c" * 16]
    assert table.play.restored


@pytest.mark.parametrize(("preset", "dead_ends"), [("as-written", True), ("d8", False)])
def test_a_stored_request_for_other_rules_keeps_its_meaning(preset, dead_ends):
    log = json.loads((Path(__file__).parent / "fixtures" / "open-requests-1.json").read_bytes())
    table = Table(log[preset])
    assert table.game.settings["dead_ends"] is False
    table.apply(decide(table, "guest", "accept"))
    assert (table.game.settings["dead_ends"], table.game.settings["towers"]) == (dead_ends, 2)
