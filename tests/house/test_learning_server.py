"""A server learns a designer's rule in its queue of solves, and within their limits."""

import pytest

from tests.support.client import http, ok, open_table, refused
from tests.support.server import Server, wait_for

pytestmark = pytest.mark.slow

BRIEF = """from torreon.games.towers.house.hard import LearntArmies
from torreon.house.towers import Rule

LearntArmies.training_nodes = 100


class Brief(Rule):
    name, text = "brief", "It changes nothing, and is learnt in a moment."
"""
RULES = {"house": "brief", "markers": 3}


@pytest.fixture
def rule(tmp_path):
    (tmp_path / "brief.py").write_text(BRIEF)
    return tmp_path / "brief.py"


def test_the_coach_and_hard_wait_for_the_queue(rule, tmp_path):
    with Server(tmp_path, "--house", rule) as server:
        host = open_table(server, "towers", rules=RULES)
        refused(host.request("GET", "/hint"), 503, "house.learning.coach")
        watched = open_table(server, "towers", ("hard", "human"), rules=RULES)
        wait_for(lambda: watched.view()["steps"])
        assert ok(host.request("GET", "/hint"))["basis"] == "estimate"


def test_a_limit_on_solves_refuses_learning_but_no_built_in_rule(rule, tmp_path):
    with Server(tmp_path, "--house", rule, "--limit", "solve-seconds=10") as server:
        opening = {"game": "towers", "rules": RULES, "seats": ["human", "hard"]}
        refused(http().post(f"{server.url}/api/tables", json=opening), 422, "house.learning.off")
        assert open_table(server, "towers", ("human", "hard"), rules={"house": "plunder"})


def test_without_a_cache_nothing_is_learnt_outside_the_queue(rule, tmp_path):
    (tmp_path / "solutions").write_text("This file is in the folder's way.")
    with Server(tmp_path, "--house", rule) as server:
        host = open_table(server, "towers", rules=RULES)
        wait_for(lambda: "house.learning.coach" not in host.request("GET", "/hint").text)
        refused(host.request("GET", "/hint"), 503, "house.learning.failed")


def test_a_rule_that_fails_while_it_is_learnt_is_no_outage(rule, tmp_path):
    rule.write_text(f"{BRIEF}\n    def defence(self, state):\n        raise ValueError\n")
    with Server(tmp_path, "--house", rule) as server:
        host = open_table(server, "towers", rules=RULES)
        wait_for(lambda: "house.learning.coach" not in host.request("GET", "/hint").text)
        refused(host.request("GET", "/hint"), 422, "house.fault")
