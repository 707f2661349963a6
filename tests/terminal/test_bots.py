"""Tables without people."""

from types import SimpleNamespace

import pytest

from tests.support.command_line import torreon
from torreon.engine import ROUND_CAP, all_games
from torreon.terminal import session


@pytest.mark.parametrize("game", all_games())
def test_bots_play_to_the_end_at_once_and_leave_no_file(game, home, monkeypatch):
    pauses = []
    monkeypatch.setattr(session, "time", SimpleNamespace(sleep=pauses.append))
    line = ("play", game, "--seats", "easy,medium,easy", "--seed")
    run = torreon(*line, 1)
    assert (run.status, set(pauses), home.exists()) == (0, {0}, False)
    assert "Navarrería (Easy bot), Medium bot, San Nicolás (Easy bot)" in run.prose
    assert run.out.endswith(" wins!\n")
    assert torreon(*line, 1) == run
    assert torreon(*line, 2).out.count("\n") != run.out.count("\n")


def test_an_endless_game_stops_at_the_cap_as_unfinished(play):
    harmless = ("--set", "dice=1", "--set", "defence=5", "--set", "towers=1", "--set", "supply=10")
    run = play("towers", "--seats", "random,random", *harmless)
    assert f"Unfinished: the bots stopped after {ROUND_CAP} rounds." in run.out
    assert play.record.result is None


def test_bots_stop_at_the_longest_record(play, monkeypatch):
    monkeypatch.setattr("torreon.table.commands.MAX_STEPS", 10)
    monkeypatch.setattr("torreon.table.bot_turn.MAX_STEPS", 10)
    assert (
        "Unfinished: a game may have at most 10 steps."
        in play("towers", "--seats", "easy,easy").out
    )
    assert len(play.steps) == 10


def test_ctrl_c_saves_a_game_of_bots(home, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(session.time, "sleep", interrupt)
    assert torreon("play", "towers", "--seats", "easy,easy").status == 130
    assert len(list((home / "games").iterdir())) == 1
