import json

import pytest

from tests.table.hosted import HOST, Hosted
from torreon import IllegalStepError, RecordError, SettingsError
from torreon.engine import ROUND_CAP
from torreon.records import read_record, verify
from torreon.table import CommandError, NotYoursError, StaleError, Table, decide, view
from torreon.table.routes import history


@pytest.mark.parametrize("game", ["three-towers", "towers"])
def test_a_table_is_rebuilt_whole_from_its_events(game):
    hosted = Hosted(game, ("easy", "medium"))
    end = hosted.run_bots()
    assert end["result"] == {"winners": [end["winner"]], "reason": "won"}
    assert view(Table(hosted.events), HOST) == end
    assert verify(read_record(hosted.table.record().to_bytes())) > 0


def test_undo_brings_the_same_dice_again():
    hosted = Hosted()
    rolled = hosted.do("roll")["position"]
    assert hosted.do("undo")["position"] == "-,-,-/-,-,- 1 0,0 -"
    assert hosted.do("roll")["position"] == rolled


def test_undo_goes_back_over_the_bots_reply_which_then_repeats():
    hosted = Hosted(seats=("human", "easy"), start="-,-,-/-,-,- 1 0,0 2")
    hosted.do("build 1a")
    replied = hosted.run_bots()["position"]
    assert hosted.do("undo")["position"] == "-,-,-/-,-,- 1 0,0 2"
    hosted.do("build 1a")
    assert hosted.run_bots()["position"] == replied


def test_undo_skips_a_forced_move_and_mends_a_mistyped_face():
    hosted = Hosted(dice="real", rules={"dead_ends": False})
    assert hosted.do("roll 5")["choices"]["forced"] == "pass"
    assert hosted.do("pass", "undo")["position"] == "-,-,-/-,-,- 1 0,0 -"
    with pytest.raises(CommandError, match="nothing that you can undo"):
        hosted.do("undo")


def test_markers_are_placed_and_undone_as_one():
    hosted = Hosted("towers")
    assert hosted.do("; ".join(["add 1a"] * 7))["position"] == "8,1,1/1,1,1 2 setup:7"
    assert hosted.do("undo")["position"] == "1,1,1/1,1,1 1 setup:7"


@pytest.mark.parametrize("last", ["add 1z", "add 1a; add 2a"])
def test_a_series_with_one_bad_step_does_nothing(last):
    hosted = Hosted("towers")
    before = hosted.view()
    with pytest.raises(IllegalStepError):
        hosted.do("add 1a; " * 6 + last)
    assert hosted.view() == before


def test_a_forced_series_is_one_command():
    hosted = Hosted("towers", start="0,2,0/1,1,1 1 place:3:0")
    assert hosted.view()["choices"]["forced"] == "add 1b; add 1b; add 1b"


def test_only_a_real_dice_table_takes_faces():
    with pytest.raises(CommandError, match="without faces"):
        Hosted().do("roll 6")
    with pytest.raises(CommandError, match="enter the faces"):
        Hosted(dice="real").do("roll")
    with pytest.raises(IllegalStepError, match="no face 7"):
        Hosted(dice="real").do("roll 7")


def test_a_repeated_command_is_stale():
    hosted = Hosted()
    hosted.do("roll")
    with pytest.raises(StaleError):
        decide(hosted.table, HOST, "roll", version=1)


def test_nobody_moves_for_a_bot_or_without_a_seat():
    with pytest.raises(NotYoursError, match="not your turn"):
        Hosted(seats=("easy", "human")).do("roll")
    with pytest.raises(NotYoursError, match="no seat"):
        Hosted().do("roll", by="stranger")


def test_a_rematch_lets_the_next_seat_start_and_keeps_the_score():
    hosted = Hosted(names=("Ana", "Iker"))
    assert hosted.do("resign")["result"] == {"winners": [2], "reason": "resigned"}
    players = hosted.do("rematch")["players"]
    assert [(one["name"], one["burgh"], one["wins"]) for one in players] == [
        ("Iker", 2, 1),
        ("Ana", 1, 0),
    ]
    assert hosted.table.record(1).result.reason == "resigned"
    assert hosted.table.record().steps == ()


def test_nothing_is_played_after_the_end():
    hosted = Hosted()
    ended = hosted.do("draw")
    assert (ended["result"], ended["rolling"]) == ({"winners": [], "reason": "agreed"}, False)
    with pytest.raises(IllegalStepError, match="over"):
        hosted.do("roll")


def test_stopping_towers_counts_the_markers():
    ended = Hosted("towers", start="4,1,1/4,3,0 1 choose").do("draw")
    assert ended["result"] == {"winners": [2], "reason": "counted"}


def test_a_bot_takes_over_from_one_of_three_who_resigns():
    after = Hosted(seats=("human",) * 3).do("resign 2")
    assert (after["result"], after["players"][1]["bot"]) == (None, "medium")
    alone = Hosted(seats=("human", "easy", "easy")).do("resign")
    assert alone["result"] == {"winners": [2, 3], "reason": "resigned"}


def test_someone_who_resigned_at_one_device_plays_the_rematch():
    players = Hosted(seats=("human",) * 3).do("resign 2", "draw", "rematch")["players"]
    assert [one["bot"] for one in players] == [None] * 3


def test_choosing_who_starts_reorders_the_people():
    players = Hosted(seats=("human", "easy", "human"), first=2).view()["players"]
    assert [(one["burgh"], one["bot"]) for one in players] == [(2, "easy"), (3, None), (1, None)]


def test_bots_left_alone_stop_at_the_cap():
    rules = {"dice": 1, "defence": 5, "towers": 1}
    hosted = Hosted("towers", ("medium", "medium"), rules=rules)
    end = hosted.run_bots()
    assert (end["result"], end["ending"]["key"]) == (None, "result.unfinished")
    assert hosted.table.play.now.rounds == ROUND_CAP
    assert len(json.dumps(end)) < 4000


def test_an_imported_game_plays_on_and_proves_only_its_new_rolls():
    record = read_record('{"format": 1, "game": "three-towers", "steps": ["roll 6", "again"]}')
    hosted = Hosted(seats=(), record=record)
    hosted.do("roll", "resign")
    assert verify(hosted.table.record()) == 1


def test_history_pages_hold_each_position_and_its_step():
    hosted = Hosted(dice="real")
    hosted.do("roll 2", "build 1a")
    frames = history(hosted.table, start=1).run()["frames"]
    assert [(frame["entry"]["step"], frame["position"]) for frame in frames] == [
        ("roll 2", "-,-,-/-,-,- 1 0,0 2"),
        ("build 1a", "2,-,-/-,-,- 2 0,0 -"),
    ]


@pytest.mark.parametrize(
    ("opening", "error", "says"),
    [
        ({"seats": ("human", "humn")}, SettingsError, "Did you mean “human”"),
        ({"rules": {"players": 3}}, SettingsError, "has 3 players"),
        ({"first": 3}, SettingsError, "no seat 3"),
        ({"names": ("x" * 41, "")}, RecordError, "at most 40"),
    ],
)
def test_a_bad_opening_names_the_cause(opening, error, says):
    with pytest.raises(error, match=says):
        Hosted(**opening)
