"""A designer's rule can neither make a game that will not replay, nor hang whatever runs it."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import pytest

import torreon
from tests.support.client import open_table, refused
from tests.support.command_line import torreon as command
from tests.support.server import PATIENCE, Server
from torreon.engine.house import deadline
from torreon.house.three_towers import Rule

SOURCE = """import random, numpy
from torreon.house.three_towers import Rule
own, numpys = random.Random(), numpy.random.default_rng()
class Mine(Rule):
    name = "mine"
    text = "Mine."
    count, seen, used = 0, [], False
    def after(self, state, step):
        if str(step) == "roll 3":
            {}
        return super().after(state, step)
"""
LOOP = "while state.seat: pass"


@pytest.fixture
def rule(tmp_path):
    def write(at_a_three):
        (tmp_path / "mine.py").write_text(SOURCE.format(at_a_three))
        return tmp_path / "mine.py"

    return write


@pytest.mark.parametrize(
    ("statement", "said"),
    [
        ("random.random()", "Take the luck from the roll"),
        ("random.randint(1, 6)", "Take the luck from the roll"),
        ("numpy.random.randint(6)", "Take the luck from the roll"),
        ("own.random()", "Take the luck from the roll"),
        ("numpys.random()", "Take the luck from the roll"),
        ("self.count += 1", r"self\.count.*remember"),
        ("Mine.count += 1", r"self\.count.*remember"),
        ("self.seen.append(step)", r"self\.seen.*remember"),
        ("self.used = True", r"self\.used.*remember"),
    ],
)
def test_luck_or_a_memory_of_its_own_fails_every_time_and_harms_no_other_step(
    rule, statement, said
):
    start = torreon.load("three-towers", house=rule(statement)).start()
    for _ in range(2):
        with pytest.raises(torreon.HouseRuleError, match=said):
            start.after("roll 3")
        assert start.after("roll 2").hand.value == 2


def test_a_draw_in_init_is_refused():
    class Lucky(Rule):
        name, text = "lucky", "Each game has its lucky number."

        def __init__(self, game):
            super().__init__(game)
            self.lucky = random.randint(1, 6)

    with pytest.raises(torreon.HouseRuleError, match="Take the luck from the roll"):
        torreon.load("three-towers", house=Lucky)


@pytest.mark.parametrize("draws", [1, 100])
def test_a_draw_that_is_not_the_rules_is_not_blamed_on_it(draws):
    elsewhere = [random.random] * draws

    class Innocent(Rule):
        name, text = "innocent", "Another thread draws during its first call, or every one."

        def dice(self, state):
            if elsewhere:
                threads.submit(elsewhere.pop()).result()
            return random.Random(1).randint(2, 2)

    with ThreadPoolExecutor() as threads:
        assert torreon.load("three-towers", house=Innocent).start().thrown == 2


def test_a_rule_may_fill_a_cache():
    class Thrifty(Rule):
        name, text, _cache = "thrifty", "It works nothing out twice.", {}

        @cached_property
        def handful(self):
            return self.game.players

        def dice(self, state):
            return self._cache.setdefault(str(state), self.handful)

    assert torreon.load("three-towers", house=Thrifty).start().thrown == 2


@pytest.mark.parametrize("loop", [LOOP, "while True: super().after(state, step)"])
def test_a_loop_is_stopped_in_any_thread_and_its_own_rule_is_blamed(rule, loop, monkeypatch):
    class Inner(Rule):
        name, text = "inner", "It is called by the other."

        def after(self, state, step):
            return super().after(state, step)

    monkeypatch.setattr(deadline, "SECONDS", 0.3)
    start = torreon.load("three-towers", house=[Inner, rule(loop)]).start()
    with ThreadPoolExecutor() as threads:
        fault = str(threads.submit(start.after, "roll 3").exception(PATIENCE))
    assert "“mine” failed" in fault
    assert "(mine.py, line 10). It did not return in time" in fault


@pytest.mark.slow
def test_a_debugger_may_stop_in_a_rule_for_as_long_as_it_likes(rule):
    program = (
        "import sys, torreon; from torreon.engine.house import deadline; deadline.SECONDS = 0.3;"
        "print(torreon.load('three-towers', house=sys.argv[1]).start().after('roll 3').hand.value)"
    )
    typed = "import time; time.sleep(1)\ncontinue\n"
    arguments = [sys.executable, "-c", program, rule("breakpoint()")]
    done = subprocess.run(arguments, input=typed, capture_output=True, text=True)
    assert done.stdout.endswith("(Pdb) (Pdb) 3\n"), done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("statement", "said"), [(LOOP, "in time"), ("own.random()", "random")])
def test_the_lab_counts_no_game_of_such_a_rule(rule, statement, said):
    run = command("simulate", "three-towers", "--house", rule(statement), "--workers", 1)
    assert (run.status, said in run.err) == (2, True), run.err


@pytest.mark.slow
def test_a_server_shows_a_loop_at_its_table_and_plays_on(rule, tmp_path):
    with Server(tmp_path, "--house", rule(LOOP)) as server:
        host = open_table(server, rules={"house": "mine"}, dice="real")
        assert "did not return in time" in refused(host.send("roll 3"), 422, "house.fault")
        assert open_table(server).do("roll")["steps"] == 1
        assert host.do("roll 2")["steps"] == 1
        assert server.stop() == 0
