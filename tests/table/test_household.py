"""What a table adds to a household, whichever host stores it."""

from dataclasses import replace

import pytest

from tests.table.hosted import GUEST, HOST, THIRD, Hosted
from torreon.errors import SettingsError
from torreon.table import Table, join
from torreon.table.household import entries_from
from torreon.table.seats import hand_over, identify

ANA, IKER, LEIRE = "a" * 16, "b" * 16, "c" * 16
NOTHING = {"won": False, "feats": []}
WINNER = {"won": True, "feats": ["finished", "staircase"]}
STEPS = ["roll 1", "build 1a", "roll 1", "build 2a", "roll 2", "build 1a", "roll 1", "pass"]


def small_table(**opening):
    opening.setdefault("people", (ANA, IKER))
    return Hosted(rules={"towers": 1, "height": 2}, dice="real", **opening)


def entries(hosted, family, holders=(HOST,), since=0):
    parts = entries_from("id", Table(hosted.events), holders, since, now=7)
    found = {key: entry for part in parts for key, entry in part.items()}
    return {key: entry for key, entry in found.items() if key.startswith(family)}


def results(hosted, person, holders=(HOST,)):
    found = entries(hosted, f"result.{person}", holders).values()
    return [{"won": result["won"], "feats": result["feats"]} for result in found]


def online_until(steps):
    hosted = small_table(seats=("open", "human"), people=(None, IKER))
    hosted.add(join(hosted.table, GUEST, "Ana", person=ANA))
    play(hosted, steps)
    return hosted


def play(hosted, steps):
    for step in steps:
        hosted.do(step, by=hosted.table.mover.holder)


def reseat(hosted):
    hosted.absent.add(GUEST)
    hosted.do("reopen 1")
    hosted.add(join(hosted.table, THIRD, "Ana", person=LEIRE))


def test_only_a_finished_game_gives_anything_and_a_rematch_keeps_it():
    hosted = small_table()
    hosted.do(*STEPS[:-1])
    assert entries(hosted, "result") == {}
    hosted.do(STEPS[-1], "rematch")
    assert (results(hosted, ANA), results(hosted, IKER)) == ([WINNER], [NOTHING])
    assert entries(hosted, "result", since=hosted.table.version - 1) == {}


def test_an_ending_that_is_undone_is_taken_back_with_its_slide():
    hosted = small_table(keep_it_even=True)
    hosted.do(*STEPS)
    [(key, won)] = entries(hosted, f"result.{ANA}").items()
    assert entries(hosted, "head-start")[f"head-start.three-towers.{ANA}.{IKER}"]["steps"] == [0, 1]
    hosted.do("undo")
    later = entries(hosted, "", since=won["version"])
    assert (later[key]["won"], later[key]["version"]) == (False, won["version"] + 1)
    assert later[f"head-start.three-towers.{ANA}.{IKER}"]["steps"] == [0, 0]


def test_a_game_with_a_head_start_counts_and_so_does_its_rematch():
    hosted = small_table(head_start=(0, 1))
    hosted.do("roll 1", "build 1a", "roll 5", "build 2a", "roll 1", "pass")
    hosted.do("rematch", "roll 5", "build 1a", "roll 1", "pass")
    assert [result["won"] for result in results(hosted, IKER)] == [True, True]


def test_a_record_or_a_position_gives_nothing_but_a_game_from_a_backup_counts_once():
    played = small_table()
    played.do(*STEPS)
    record = played.table.record()
    assert entries(small_table(record=record, restored=True), "result") == {}

    begun = replace(record, steps=record.steps[:4], result=None)
    for hosted, earned in (
        (small_table(record=begun), NOTHING),
        (small_table(start="1/2 1 0,0 -"), NOTHING),
        (small_table(record=begun, restored=True), WINNER),
    ):
        assert hosted.do(*STEPS[4:])["winner"] == 1
        assert results(hosted, ANA) == [earned]


def test_a_resignation_before_any_roll_is_no_win():
    hosted = small_table()
    assert hosted.do("resign")["winner"] == 2
    assert results(hosted, IKER) == [NOTHING]


def test_a_stand_in_earns_nothing_and_its_game_is_still_under_way():
    hosted = small_table(seats=("open", "human"), people=(None, IKER))
    hosted.add(join(hosted.table, GUEST, "Ana", person=ANA))
    play(hosted, STEPS[:5])
    hosted.add(hand_over(1, "medium"))
    listed = entries(hosted, "game", [GUEST])["game.id"]
    assert (listed["over"], listed["status"]["key"]) == (False, "saved.left")
    hosted.run_bots()
    assert hosted.do(*STEPS[6:])["winner"] == 1
    assert results(hosted, ANA, [GUEST]) == [NOTHING]


def test_being_down_to_one_marker_counts_only_with_the_win():
    down_to_one = ["add 1a", "add 2a", "reinforce 0", "attack 2a", "roll 1 1 1 v 1 1"]
    for resigns, feats in ((1, ["one_marker"]), (2, [])):
        hosted = Hosted(
            "towers", rules={"towers": 1, "markers": 2}, dice="real", people=(ANA, IKER)
        )
        hosted.do(*down_to_one, f"resign {resigns}")
        assert results(hosted, IKER)[0]["feats"] == feats


def test_a_household_gets_only_its_own_seats_and_nobody_else_sees_their_ids():
    hosted = online_until(STEPS)
    assert (results(hosted, ANA, [GUEST]), results(hosted, ANA, [HOST])) == ([WINNER], [])
    assert [hosted.view(one)["people"] for one in (GUEST, None)] == [[ANA, None], [None, None]]
    assert ANA not in str(entries(hosted, "", [HOST])) + str(hosted.table.record().to_json())


def test_whoever_takes_a_reopened_seat_gets_neither_its_win_nor_its_score():
    hosted = online_until(STEPS)
    reseat(hosted)
    assert (results(hosted, LEIRE, [THIRD]), results(hosted, ANA, [GUEST])) == ([], [WINNER])
    assert [player["wins"] for player in hosted.view()["players"]] == [0, 0]
    hosted.do("rematch")
    assert [player["wins"] for player in hosted.do("accept", by=THIRD)["players"]] == [0, 0]


def test_feats_from_before_a_seat_was_reopened_are_not_its_new_players():
    hosted = online_until(STEPS[:6])
    reseat(hosted)
    play(hosted, STEPS[6:])
    assert results(hosted, LEIRE, [THIRD]) == [{"won": True, "feats": []}]


def test_the_people_of_an_older_table_are_named_once_for_all_its_games():
    hosted = small_table(people=())
    hosted.do(*STEPS, "rematch")
    hosted.add(identify(hosted.table, HOST, {"1": ANA}))
    assert results(hosted, ANA) == [WINNER]
    assert identify(hosted.table, HOST, {"1": IKER}) is None
    assert identify(hosted.table, GUEST, {"2": IKER}) is None


def test_an_id_that_is_not_one_is_refused():
    with pytest.raises(SettingsError, match="not a player’s id"):
        small_table(people=("Ana", None))
