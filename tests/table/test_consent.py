import json

import pytest

from tests.table.hosted import GUEST, HOST, THIRD, Hosted, online
from torreon.records import verify
from torreon.table import CommandError, NotYoursError, StaleError, due
from torreon.table.routes import history


def test_play_waits_for_every_seat():
    hosted = Hosted(seats=("easy", "open"))
    assert due(hosted.table) is None
    assert due(hosted.join().table) is not None
    with pytest.raises(StaleError, match="taken"):
        hosted.join(THIRD)


@pytest.mark.parametrize(
    ("what", "key", "value"), [("draw", "rolling", False), ("coach", "coach", True)]
)
def test_an_offer_acts_only_once_it_is_accepted(what, key, value):
    hosted = online("three-towers", start=None)
    assert hosted.do(what)[key] != value
    with pytest.raises(CommandError, match="agreed already"):
        hosted.do("accept")
    assert hosted.do("accept", by=GUEST)[key] == value


def test_everybody_must_agree():
    hosted = Hosted(seats=("human", "open", "open")).join().join(THIRD)
    hosted.do("draw")
    offer = hosted.do("accept", by=GUEST)["offer"]
    assert offer.items() >= {"what": "draw", "by": 1, "agreed": [1, 2], "awaited": [3]}.items()
    declined = hosted.do("decline", by=THIRD)
    assert (declined["offer"], declined["result"]) == (None, None)


def test_playing_on_turns_an_offer_down():
    hosted = online()
    hosted.do("draw", by=GUEST)
    assert hosted.do("reinforce 0")["offer"] is None


def test_an_online_undo_needs_consent_and_never_passes_a_roll():
    hosted = online()
    hosted.do("reinforce 0", "attack 2a", "undo")
    assert hosted.do("accept", by=GUEST)["position"] == "4,3,3/4,3,3 1 aim:3"
    hosted.do("attack 2b", "roll")
    with pytest.raises(CommandError, match="nothing that you can undo"):
        hosted.do("undo")


@pytest.mark.parametrize("start", ["4,3,3/4,3,3 1 attack:3:2a", "4,3,3/1,0,0 1 attack:3:2a"])
def test_a_mistyped_face_is_undone_by_consent_even_if_it_ended_the_game(start):
    hosted = Hosted("towers", ("human", "open"), start=start, dice="real").join()
    assert hosted.do("roll 6 6 6 v 1 1", "undo")["steps"] == 1
    assert hosted.do("accept", by=GUEST)["position"] == start


def test_the_armies_shown_are_those_that_a_count_compares():
    view = online(start="4,3,3/5,3,3 1 place:2:0").view()
    assert [burgh["army"] for burgh in view["board"]["burghs"]] == [12, 11] == list(view["tally"])


def test_a_rematch_needs_consent_and_brings_a_new_secret():
    hosted = online()
    first = hosted.do("resign", "rematch")
    second = hosted.do("rematch", by=GUEST)
    assert (first["number"], second["number"], second["yours"]) == (1, 2, [1])
    assert second["commitment"] != first["commitment"]


def test_the_secret_stays_hidden_until_the_end():
    hosted = online()
    secret = hosted.events[0]["secret"]
    hosted.do("reinforce 1", "roll")
    shown = [hosted.view(), history(hosted.table).run(), hosted.table.record().to_json()]
    assert secret not in json.dumps(shown)
    hosted.do("resign")
    assert hosted.table.record().proof.secret == secret
    assert "undo" not in hosted.view()["can"]


def test_each_player_adds_entropy_once_and_only_before_the_first_roll():
    def rolled(entropy):
        hosted = online(start="4,3,3/4,3,3 1 attack:3:2a")
        hosted.do(f"entropy {entropy}", by=GUEST)
        with pytest.raises(CommandError):
            hosted.do("entropy 00", by=GUEST)
        hosted.do("roll")
        with pytest.raises(CommandError):
            hosted.do("entropy 00")
        hosted.do("resign")
        assert verify(hosted.table.record()) == 1
        return hosted.table.record().steps

    assert rolled("aa") == rolled("aa") != rolled("bb")


def test_the_host_hands_an_absent_players_seat_to_a_bot_and_its_owner_takes_it_back():
    hosted = online(start="4,3,3/4,3,3 2 choose")
    with pytest.raises(NotYoursError):
        hosted.do("bot 1", by=GUEST)
    with pytest.raises(NotYoursError):
        hosted.do("bot 2 easy", by=HOST)
    hosted.absent.add(GUEST)
    hosted.do("bot 2 easy", by=HOST)
    assert due(hosted.table).level == "easy"
    assert hosted.do("reclaim 2", by=GUEST)["turn"]
    assert due(hosted.table) is None
