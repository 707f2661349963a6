import json
import random
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import torreon
from tests.lab import mybots
from tests.solutions.processes import has_ended
from tests.support.command_line import COMMAND, environment, spawn
from tests.support.command_line import torreon as run
from tests.support.server import wait_for
from torreon.records import read_record

# The lab solves a small game first, so these tests share one cache of solutions.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("solved")]

HERE = Path(__file__).parent
GAME = torreon.load("three-towers", "quick")


@pytest.fixture
def beside_the_bots(monkeypatch):
    monkeypatch.chdir(HERE)


def in_this_process(bot):
    """No other process can import a lambda."""
    return lambda state: bot(state)


def test_a_bot_in_the_current_folder_plays_and_its_printing_stays_out_of_the_json():
    line = [*COMMAND, "simulate", "three-towers", "--seats", "mybots:Chatty,hard", "--games", "2"]
    done = subprocess.run([*line, "--json"], cwd=HERE, env=environment(), capture_output=True)
    assert sum(json.loads(done.stdout)["wins"]) == 2
    assert b"thinking about" in done.stderr


def test_bots_that_use_chance_give_the_same_figures_on_any_number_of_workers():
    seats = [mybots.Careful, mybots.Chatty]
    one, two = (torreon.simulate(GAME, seats, 40, workers=count) for count in (1, 2))
    assert one == two
    assert "Careful does better than Chatty" in one[0]["verdicts"]


def test_hard_gives_the_same_figures_on_any_number_of_workers():
    game = torreon.load("towers", "short")
    one, two = (torreon.simulate(game, "hard", 8, workers=count) for count in (1, 2))
    assert one == two


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "study.py"
    script.write_text(
        "import torreon\n"
        "class Mine:\n"
        "    def choose(self, state): return state.moves()[0]\n"
        "print(torreon.simulate('three-towers', [Mine, 'easy'], 2)[0]['seats'])\n"
        "print(torreon.simulate('three-towers', 'tests.lab.mybots:first', 2)[0]['games'])\n"
    )
    env = environment(PYTHONPATH=f"{HERE.parents[1]}:{Path(torreon.__file__).parents[1]}")
    done = subprocess.run([sys.executable, script], env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Mine,easy\n2\n", "")


def test_two_objects_of_one_class_are_two_bots():
    [row] = torreon.simulate(GAME, [mybots.Leaning(0), mybots.Leaning(-1)], 30, cap=60, workers=1)
    assert (row["seats"], row["skill_losses"]) == ("Leaning,Leaning (2)", 0)


def test_the_callers_own_random_numbers_are_left_alone():
    before = random.getstate()
    torreon.simulated_game(GAME, 1, mybots.Chatty)
    assert random.getstate() == before


def test_a_bot_that_raises_is_reported_with_what_it_takes_to_see_it_again(beside_the_bots):
    failed = run("simulate", "three-towers", "--seats", "easy,mybots:raises", "--seed", 42)
    assert failed.status == 2
    assert "in seat 2 raised ZeroDivisionError: division by zero (mybots.py:" in failed.err
    position = re.search(r"Position: (.*)", failed.err)[1]
    assert len(torreon.load("three-towers").parse(position).moves()) > 4

    number = int(re.search(r"Game (\d+) of seed 42", failed.err)[1])
    with pytest.raises(torreon.TorreonError, match=re.escape(position)):
        torreon.simulated_game("three-towers", number, ["easy", mybots.raises], seed=42)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (in_this_process(mybots.cheats), "illegal move “raze 1a”. It could play: "),
        (in_this_process(mybots.forgets), "illegal move “None”"),
        (in_this_process(mybots.exits), "raised SystemExit: 3"),
        (mybots.crashes, "A worker process died while it played crashes,crashes with seed 1"),
        (mybots.Leaning, "could not be made: TypeError"),
    ],
)
def test_a_misbehaving_bot_is_named(bot, cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        torreon.simulate(GAME, bot, 4, workers=1)


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ("absent:Bot", "No module named 'absent'"),
        ("mybots:Absent", "has no attribute 'Absent'"),
        ("mybots:random", "is not a bot"),
        ("my/bots.py:Careful", "as in mybots:Careful"),
    ],
)
def test_a_bot_that_cannot_be_found_is_explained(beside_the_bots, seats, cause):
    failed = run("simulate", "towers", "--seats", seats)
    assert (failed.status, failed.out) == (2, "")
    assert cause in failed.err


def test_a_game_of_a_users_bot_can_be_watched(beside_the_bots, tmp_path):
    arguments = ("--seats", "mybots:Careful,easy", "--record", 3, "--out", tmp_path)
    saved = run("simulate", "three-towers", *arguments)
    [path] = tmp_path.iterdir()
    assert f"torreon replay {path}" in saved.out
    [winner] = read_record(path.read_bytes()).result.winners
    assert json.loads(run("replay", path, "--json").out)["winner"] == winner


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_bot_that_hangs_ends_with_the_command(tmp_path, ending):
    shutil.copy(mybots.__file__, tmp_path)
    arguments = "simulate", "towers", "--seats", "mybots:hangs", "--workers", "1"
    with spawn(*arguments, cwd=tmp_path) as command:
        try:
            mark = wait_for(lambda: next(tmp_path.glob("worker-*"), None), "the bot to hang")
            worker = psutil.Process(int(mark.name.removeprefix("worker-")))
            command.send_signal(ending)
            # Not waited for yet, a killed command is still in the list of processes.
            wait_for(lambda: has_ended(worker), "the worker to end")
        finally:
            command.kill()
