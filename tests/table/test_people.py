"""A person stays who they are, through rematches, records and stand-ins."""

import pytest

from tests.records.samples import altered, text
from tests.table.hosted import GUEST, Hosted, online
from torreon import RecordError, SettingsError
from torreon.language import catalogue
from torreon.records import StandIn, read_record
from torreon.table import commands
from torreon.table.player import titles
from torreon.table.routes import earlier_games, game_view, history


def reopened(hosted, **opening):
    return Hosted(seats=(), record=read_record(hosted.table.record().to_bytes()), **opening)


def called(hosted):
    return [catalogue("en").say(title) for title in titles(hosted.table.line_up())]


def wins(view):
    return [player["wins"] for player in view["players"]]


def test_any_distinct_burghs_may_sit_and_a_record_keeps_them():
    hosted = Hosted(burghs=(7, 3), first=2)
    assert called(hosted) == called(reopened(hosted)) == ["San Nicolás", "San Lorenzo"]


@pytest.mark.parametrize(
    ("burghs", "says"),
    [((2, 2), "Two seats"), ((0, 1), "no burgh 0"), ((1, 9), "no burgh 9"), ((1,), "listed: 1")],
)
def test_bad_burghs_are_refused(burghs, says):
    with pytest.raises(SettingsError, match=says):
        Hosted(burghs=burghs)


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"players": [{"burgh": 2}, {}]}, "Two seats have burgh 2"),
        ({"players": [{"burgh": 0}, {}]}, "no burgh 0"),
        ({"real_dice": "yes"}, "true or false"),
        ({"stand_ins": [{"seat": 3, "from_step": 1, "to_step": 1}]}, "no seat 3"),
        ({"stand_ins": [{"seat": 1, "from_step": 2, "to_step": 1}]}, "from step 2 to step 1"),
    ],
)
def test_a_record_with_impossible_people_is_refused(changes, says):
    with pytest.raises(RecordError, match=says):
        read_record(altered("unfinished.json", **changes))


def test_a_stored_record_keeps_its_people_and_dice():
    hosted = Hosted(seats=(), record=read_record(text("stand-in.json")))
    assert called(hosted) == ["Ana (Rochapea)", "Bot for Ana (Navarrería)", "San Nicolás"]
    assert hosted.view()["dice"] == "real"
    assert hosted.table.record().stand_ins == (StandIn(2, 3, 4),)
    hosted.do("reclaim 2")
    assert called(hosted)[1] == "Ana (Navarrería)"


def test_the_opening_may_choose_other_dice_than_the_records():
    assert reopened(Hosted(dice="real"), dice="server").view()["dice"] == "server"


def test_names_that_read_alike_are_told_apart():
    hosted = Hosted(seats=("human",) * 3, names=("José", "jose\u0301", "Iker"))
    assert called(hosted) == ["José (Navarrería)", "jose\u0301 (San Cernin)", "Iker"]


def test_only_the_steps_that_a_stand_in_made_are_marked():
    hosted = Hosted(seats=("human",) * 3, dice="real")
    hosted.do("roll 2", "resign 1")
    hosted.run_bots()
    hosted.do("reclaim 1", "roll 5", "pass", "roll 5", "pass", "roll 5")
    entries = [frame["entry"] for frame in history(hosted.table, start=1).run()["frames"]]
    assert [entry["number"] for entry in entries if entry["stand_in"]] == [2]


def test_a_stand_ins_win_is_not_the_persons_even_if_they_come_back():
    hosted = Hosted(seats=("human",) * 3, names=("Ana", "Iker", "Eva"))
    assert hosted.do("resign 3", "resign 1", "resign 2")["result"]["winners"] == [1, 3]
    assert wins(hosted.do("reclaim 3")) == [0, 0, 0]
    assert called(hosted)[2] == called(reopened(hosted))[2] == "Bot for Eva"
    assert wins(hosted.do("rematch")) == [0, 0, 0]


def test_a_player_who_is_out_cannot_resign():
    hosted = Hosted("towers", ("human",) * 3, start="1,0,0/0,0,0/3,3,3 3 choose")
    assert hosted.view()["may_resign"] == [3, 1]


def test_a_win_stays_with_someone_whose_seat_then_goes_to_a_bot():
    resigned = online()
    resigned.do("resign")
    assert wins(resigned.do("bot 2", by=GUEST)) == [0, 1]


def test_a_tie_of_everybody_is_nobodys_win():
    unplayed = Hosted("towers").do("draw")
    assert unplayed["result"] == {"winners": [], "reason": "agreed"}
    level = Hosted("towers", start="3,3,3/3,3,3 1 attack:3:2a", dice="real")
    level.do("roll 1 1 1 v 6 6")
    assert wins(unplayed) == wins(level.do("draw")) == [0, 0]


def test_a_series_that_would_cross_the_step_limit_ends_the_game(monkeypatch):
    monkeypatch.setattr(commands, "MAX_STEPS", 10)
    monkeypatch.setattr("torreon.table.bot_turn.MAX_STEPS", 10)
    end = Hosted("towers", ("easy", "easy")).run_bots()
    assert (end["steps"], end["ending"]["key"]) == (10, "people.result.too_long")
    assert "rematch" in end["can"]


def test_an_earlier_game_is_shown_as_it_ended():
    hosted = online()
    hosted.do("reinforce 1", "roll", "resign", "rematch")
    ended, frames = hosted.view(None), history(hosted.table).run()["frames"]
    hosted.do("accept", by=GUEST)
    shown = game_view(hosted.table, 1)
    for key in ("number", "players", "position", "ending", "commitment", "steps", "coach"):
        assert shown[key] == ended[key]
    assert history(hosted.table, number=1).run()["frames"] == frames
    assert earlier_games(hosted.table).run()["games"] == [
        {"number": 1, "players": ended["players"], "ending": ended["ending"]}
    ]


@pytest.mark.parametrize(
    ("name", "rival", "titled"),
    [
        ("san cernin", "human", ["san cernin (Navarrería)", "San Cernin"]),
        ("Clockwork piper", "easy", ["Clockwork piper (Navarrería)", "Clockwork piper"]),
        ("Gaitero de cuerda", "easy", ["Gaitero de cuerda (Navarrería)", "Clockwork piper"]),
        ("San Cernin", "easy", ["San Cernin", "Clockwork piper"]),
    ],
)
def test_a_name_is_told_from_a_burgh_or_a_bot_that_is_called_the_same(name, rival, titled):
    assert called(Hosted(seats=("human", rival), names=(name, None))) == titled
