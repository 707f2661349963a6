from dataclasses import replace

from tests.table.hosted import Hosted
from torreon.table.routes import honours
from torreon.table.seats import hand_over

NOTHING = {"won": False, "feats": []}
WINNER = {"won": True, "feats": ["finished", "staircase"]}
STEPS = ["roll 1", "build 1a", "roll 1", "pass", "roll 2", "build 1a", "roll 1", "pass"]


def small_table(**opening):
    return Hosted(rules={"towers": 1, "height": 2}, dice="real", **opening)


def seats(hosted, number=None):
    return honours(hosted.table, number).run()["seats"]


def test_only_a_finished_game_gives_anything_and_a_rematch_keeps_it():
    hosted = small_table()
    hosted.do(*STEPS[:-1])
    assert seats(hosted) == [NOTHING, NOTHING]
    hosted.do(STEPS[-1])
    assert seats(hosted) == [WINNER, NOTHING]
    hosted.do("rematch")
    assert (seats(hosted, 1), seats(hosted)) == ([WINNER, NOTHING], [NOTHING, NOTHING])


def test_a_game_with_a_head_start_counts_and_so_does_its_rematch():
    hosted = small_table(head_start=(0, 1))
    hosted.do("roll 1", "pass", "roll 5", "build 2a", "roll 1", "pass")
    hosted.do("rematch", "roll 5", "build 1a", "roll 1", "pass")
    assert [seats(hosted, 1)[1]["won"], seats(hosted, 2)[0]["won"]] == [True, True]


def test_a_record_or_a_position_gives_nothing():
    played = small_table()
    played.do(*STEPS)
    record = played.table.record()
    assert seats(Hosted(record=record)) == [NOTHING, NOTHING]

    taken_up = Hosted(record=replace(record, steps=record.steps[:4], result=None))
    set_up = small_table(start="1/1 1 0,1 -")
    for hosted in (taken_up, set_up):
        assert hosted.do(*STEPS[4:])["winner"] == 1
        assert seats(hosted) == [NOTHING, NOTHING]


def test_a_resignation_before_any_roll_is_no_win():
    hosted = small_table()
    assert hosted.do("resign")["winner"] == 2
    assert seats(hosted) == [NOTHING, NOTHING]


def test_a_stand_ins_win_and_feats_are_not_the_persons():
    hosted = small_table()
    hosted.do(*STEPS[:5])
    hosted.add(hand_over(1, "medium"))
    hosted.run_bots()
    assert hosted.do(*STEPS[6:])["winner"] == 1
    assert seats(hosted) == [NOTHING, NOTHING]


def test_being_down_to_one_marker_counts_only_with_the_win():
    down_to_one = ["add 1a", "add 2a", "reinforce 0", "attack 2a", "roll 1 1 1 v 1 1"]
    for resigns, feats in ((1, ["one_marker"]), (2, [])):
        hosted = Hosted("towers", rules={"towers": 1, "markers": 2}, dice="real")
        hosted.do(*down_to_one, f"resign {resigns}")
        assert seats(hosted)[1]["feats"] == feats
