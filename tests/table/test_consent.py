import json

import pytest

from tests.table.hosted import GUEST, HOST, THIRD, Sitting, online
from torreon.records import verify
from torreon.table import CommandError, NotYoursError, StaleError, due, history


def test_play_waits_for_every_seat():
    sitting = Sitting(seats=("easy", "open"))
    assert due(sitting.table) is None
    assert due(sitting.join().table) is not None
    with pytest.raises(StaleError, match="taken"):
        sitting.join(THIRD)


@pytest.mark.parametrize(
    ("what", "key", "value"), [("draw", "rolling", False), ("coach", "coach", True)]
)
def test_an_offer_acts_only_once_it_is_accepted(what, key, value):
    sitting = online("three-towers", start=None)
    assert sitting.do(what)[key] != value
    with pytest.raises(CommandError, match="agreed already"):
        sitting.do("accept")
    assert sitting.do("accept", by=GUEST)[key] == value


def test_everybody_must_agree():
    sitting = Sitting(seats=("human", "open", "open")).join().join(THIRD)
    sitting.do("draw")
    assert sitting.do("accept", by=GUEST)["offer"] == {"what": "draw", "by": 1, "agreed": [1, 2]}
    declined = sitting.do("decline", by=THIRD)
    assert (declined["offer"], declined["result"]) == (None, None)


def test_playing_on_turns_an_offer_down():
    sitting = online()
    sitting.do("draw", by=GUEST)
    assert sitting.do("reinforce 0")["offer"] is None


def test_an_online_undo_needs_consent_and_never_passes_a_roll():
    sitting = online()
    sitting.do("reinforce 0", "attack 2a", "undo")
    assert sitting.do("accept", by=GUEST)["position"] == "4,3,3/4,3,3 1 aim:3"
    sitting.do("attack 2b", "roll")
    with pytest.raises(CommandError, match="nothing that you can undo"):
        sitting.do("undo")


def test_a_rematch_needs_consent_and_brings_a_new_secret():
    sitting = online()
    first = sitting.do("resign", "rematch")
    second = sitting.do("rematch", by=GUEST)
    assert (first["number"], second["number"], second["yours"]) == (1, 2, [1])
    assert second["commitment"] != first["commitment"]


def test_the_secret_stays_hidden_until_the_end():
    sitting = online()
    secret = sitting.events[0]["secret"]
    sitting.do("reinforce 1", "roll")
    shown = [sitting.view(), history(sitting.table), sitting.table.record().to_json()]
    assert secret not in json.dumps(shown)
    sitting.do("resign")
    assert sitting.table.record().proof.secret == secret
    assert "undo" not in sitting.view()["can"]


def test_each_player_stirs_the_dice_once_and_only_before_the_first_roll():
    def rolled(entropy):
        sitting = online(start="4,3,3/4,3,3 1 attack:3:2a")
        sitting.do(f"entropy {entropy}", by=GUEST)
        with pytest.raises(CommandError):
            sitting.do("entropy 00", by=GUEST)
        sitting.do("roll")
        with pytest.raises(CommandError):
            sitting.do("entropy 00")
        sitting.do("resign")
        assert verify(sitting.table.record()) == 1
        return sitting.table.record().steps

    assert rolled("aa") == rolled("aa") != rolled("bb")


def test_the_host_hands_a_seat_to_a_bot_and_its_owner_takes_it_back():
    sitting = online(start="4,3,3/4,3,3 2 choose")
    with pytest.raises(NotYoursError):
        sitting.do("bot 1", by=GUEST)
    sitting.do("bot 2 easy", by=HOST)
    assert due(sitting.table).level == "easy"
    assert sitting.do("reclaim 2", by=GUEST)["turn"]
    assert due(sitting.table) is None
