"""Who is asked, who may be replaced, and what a rival's commands can hold up."""

import pytest

from tests.table.hosted import GUEST, HOST, THIRD, Hosted, online
from torreon.records import verify
from torreon.table import CommandError, NotYoursError, StaleError, decide, due


def three(game="three-towers", **opening):
    return Hosted(game, ("human", "open", "open"), **opening).join().join(THIRD)


def closed(hosted, holder=HOST):
    told = hosted.view(holder)["closed_offer"]
    return told and (told["why"], told["seat"])


def test_a_move_with_no_alternative_waits_for_an_offer_and_does_not_refuse_it():
    hosted = Hosted(seats=("human", "open"), dice="real", rules={"dead_ends": False}).join()
    hosted.do("roll 5")
    assert hosted.do("draw", by=GUEST)["offer"]["seconds"] == 20
    offer = hosted.do("pass")["offer"]
    assert (offer["awaited"], offer["seconds"]) == ([1], 0)


def test_a_move_made_before_an_offer_was_seen_does_not_refuse_it():
    hosted = online()
    seen = hosted.table.version
    hosted.do("draw", by=GUEST)
    hosted.add(decide(hosted.table, HOST, "reinforce 0", seen))
    assert hosted.view()["offer"]["what"] == "draw"


def test_a_bot_waits_for_the_answer_to_an_undo():
    hosted = Hosted(seats=("human", "easy", "open"), dice="real").join()
    hosted.do("roll 1", "build 1a", "undo")
    assert due(hosted.table).pause == 20
    hosted.do("decline", by=GUEST)
    assert due(hosted.table).pause == 0


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("decline", ("declined", 1)),
        ("coach", ("replaced", 1)),
        ("reinforce 0", ("played_on", 1)),
        ("bot 1", ("seats", None)),
        ("resign", ("over", None)),
        ("accept", ("accepted", None)),
    ],
)
def test_the_asker_learns_why_a_request_ended(command, why):
    hosted = online()
    hosted.do("draw", by=GUEST)
    hosted.do(command)
    assert (closed(hosted, GUEST), closed(hosted, HOST)) == (why, None)


def test_a_request_that_two_have_agreed_to_is_not_replaced():
    hosted = three()
    hosted.do("draw")
    hosted.do("accept", by=GUEST)
    with pytest.raises(CommandError, match="earlier request"):
        hosted.do("coach", by=THIRD)


def test_a_player_who_is_out_is_asked_only_while_present():
    hosted = three("towers", start="4,3,3/4,3,3/0,0,0 1 choose")
    hosted.do("draw")
    assert hosted.do("accept", by=GUEST)["offer"]["bystanders"] == [3]
    with pytest.raises(CommandError, match="agreed already"):
        hosted.do("accept")
    hosted.absent.add(THIRD)
    assert hosted.do("accept")["result"]


def test_someone_back_behind_a_stand_in_is_asked_and_plays_the_rematch():
    hosted = online()
    hosted.do("bot 2", by=GUEST)
    assert hosted.do("draw")["result"] is None
    hosted.do("accept", by=GUEST)
    assert hosted.do("rematch")["number"] == 1
    assert hosted.do("accept", by=GUEST)["turn"]


def test_other_rules_are_asked_for_at_the_same_table():
    hosted = online()
    rules = hosted.view()["rules"]
    assert hosted.do("rematch short")["offer"]["preset"] == "short"
    after = hosted.do("accept", by=GUEST)
    assert (after["number"], after["yours"]) == (2, [1])
    assert after["rules"] == {**rules, **hosted.table.game.presets["short"]} != rules
    assert hosted.table.at_game(1).game.settings == rules


def test_any_player_replaces_an_absent_host_and_fills_the_seats_left_open():
    hosted = Hosted(seats=("human", "open", "open")).join()
    for command in ("bot 1", "bot 3"):
        with pytest.raises(NotYoursError):
            hosted.do(command, by=GUEST)
    hosted.absent.add(HOST)
    hosted.do("bot 1", "bot 3", by=GUEST)
    assert due(hosted.table)
    assert hosted.do("reclaim 1")["turn"]


def test_a_reopened_seat_goes_to_a_newcomer_and_the_dice_stay_proven():
    hosted = online()
    hosted.do("reinforce 1", "roll")
    with pytest.raises(CommandError, match="stays theirs"):
        hosted.do("reopen 2")
    hosted.absent.add(GUEST)
    assert hosted.do("reopen 2")["waiting"]
    hosted.join(THIRD, entropy="late").do("resign", by=THIRD)
    assert (hosted.view(GUEST)["yours"], verify(hosted.table.record())) == ([], 1)


@pytest.mark.parametrize("command", ["reinforce 0", "resign", "bot 1", "pace slow"])
def test_nothing_that_a_rival_sends_makes_a_command_stale_but_a_repeat_is(command):
    hosted = online()
    seen = hosted.table.version
    hosted.do("pace instant", "entropy ab", "draw", "decline", "bot 2", "reclaim 2", by=GUEST)
    hosted.add(decide(hosted.table, HOST, command, seen))
    with pytest.raises(StaleError):
        decide(hosted.table, HOST, command, seen)


@pytest.mark.parametrize("asked", ["draw", "coach"])
@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_a_refusal_is_not_told_after_one_has_answered_a_later_request(asked, answer):
    hosted = online()
    hosted.do("draw")
    hosted.do("decline", by=GUEST)
    assert closed(hosted) == ("declined", 2)
    hosted.do(asked, by=GUEST)
    hosted.do(answer)
    assert closed(hosted) is None
