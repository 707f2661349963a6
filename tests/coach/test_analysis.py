import json
import random
import subprocess
import sys

import pytest

from tests.support.command_line import environment
from torreon import NotationError, PositionError
from torreon.table.coaching import analysed_position, analysis_view


def edited(game, rules, *edits, position=None):
    for edit in edits:
        position = str(analysed_position(game, rules, position, edit.split()))
    return position


@pytest.mark.parametrize(
    ("game", "rules", "edits", "position"),
    [
        ("three-towers", {}, "1a 1,1a 3,2c 4,1a lower", "1,-,-/-,-,4 1 0,0 -"),
        ("three-towers", {}, "seat 2,run2 2,hand 6,run1 1", "-,-,-/-,-,- 2 1,3 6"),
        ("three-towers", {}, "run1 2,hand 6,hand -", "-,-,-/-,-,- 1 2,0 -"),
        ("three-towers", {}, "run1 2,hand 3", "-,-,-/-,-,- 1 0,0 3"),
        ("three-towers", {"zombie": True}, "1b 0y,hand 7r", "-,0y,-/-,-,- 1 1,0 7r"),
        ("three-towers", {"towers": 1}, "hand 2,1a 1,1a 2,1a 3", "1.2.3/- 1 0,0 -"),
        ("towers", {}, "1a 5,2b -5", "6,1,1/1,0,1 1 choose"),
        ("towers", {}, "phase place,left 6,dice 2", "1,1,1/1,1,1 1 place:2:2"),
        ("towers", {}, "phase attack,dice 2,target 2c", "1,1,1/1,1,1 1 attack:2:2c"),
        ("towers", {}, "phase attack,2a -1", "1,1,1/0,1,1 1 choose"),
        ("towers", {"towers": 1}, "1a -1", "0/1 2 over"),
        ("towers", {"towers": 1}, "1a -1,1a 5", "5/1 2 choose"),
    ],
)
def test_edits_lead_to_the_position(game, rules, edits, position):
    assert edited(game, rules, *edits.split(",")) == position


def test_an_impossible_edit_is_refused_with_the_rule():
    with pytest.raises(PositionError, match=r"^That cannot be\. Plot 1a: .*room"):
        edited("three-towers", {"dead_ends": False}, "1a 5")


@pytest.mark.parametrize("edit", ["3a 1", "0a 1", "1d 1", "1a 9", "hand x", "run3 1", "what 1"])
def test_an_edit_that_was_not_offered_is_refused(edit):
    with pytest.raises(NotationError, match="not a change that this position offers"):
        edited("three-towers", {}, edit)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("three-towers", {"players": 3, "zombie": True, "towers": 1, "plots": 2, "stone": 7}),
        ("towers", {"players": 3, "towers": 2, "markers": 2, "supply": 8}),
    ],
)
def test_whatever_is_offered_is_done_or_refused_by_a_rule(game, rules):
    chance, state, seen = random.Random(1), analysed_position(game, rules), set()
    places = [f"{seat}{letter}" for seat in (1, 2, 3) for letter in "ab"]
    for _ in range(120):
        view = json.loads(json.dumps(analysis_view(state)))
        offers = [(place, view["tools"]) for place in places]
        offers += [(field["name"], field["choices"]) for field in view["fields"]]
        for field in view["fields"]:
            assert field["value"] in [choice["value"] for choice in field["choices"]]
        target, choices = chance.choice(offers)
        try:
            state = analysed_position(
                game, rules, str(state), (target, chance.choice(choices)["value"])
            )
        except PositionError:
            continue
        seen.add(state)
    assert len(seen) > 20


def test_the_pages_answers_need_only_the_standard_library():
    script = (
        "from torreon.records import Record; from torreon.table.coaching import *; "
        "state = analysed_position('three-towers', {}); "
        "print(analysis_view(state)['way_to_exact']['key'], review_view(Record(state))['basis'])"
    )
    source = sys.modules["torreon"].__path__[0].removesuffix("torreon")
    line = [sys.executable, "-S", "-c", script]
    run = subprocess.run(line, env=environment(PYTHONPATH=source), capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("coach.exact.install estimate\n", "")
