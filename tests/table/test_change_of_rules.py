"""`rematch CHANGE`: the rules that it leads to, and the game that it leaves."""

import pytest

import torreon
from tests.table.hosted import GUEST, Hosted, online
from torreon.errors import SettingsError
from torreon.language import Message, catalogue
from torreon.records.proof import verify
from torreon.table.routes import game_view


@pytest.mark.parametrize(
    ("game", "rules", "change", "expected"),
    [
        ("three-towers", {}, "tall", {"height": 4, "stone": 23}),
        ("three-towers", {"stone": 30}, "tall", {"height": 4, "stone": 30}),
        ("three-towers", {"sides": 8}, "quick", {"sides": 8, "towers": 2}),
        ("towers", {"markers": 20}, "short", {"markers": 20, "supply": 20}),
        ("towers", {"house": "plunder"}, "short", {"house": "plunder", "supply": 10}),
        ("towers", {"house": "plunder", "supply": 12}, "players=2", {}),
        ("three-towers", {"dead_ends": False}, "standard", {"dead_ends": False}),
        ("towers", {"dice": 4}, "supply=12&house=plunder", {"supply": 12, "house": "plunder"}),
    ],
)
def test_the_new_rules_are_those_that_were_asked_for(game, rules, change, expected):
    hosted = Hosted(game, rules=rules)
    hosted.do(f"rematch {change}")
    assert hosted.table.game == torreon.load(game, **expected)


@pytest.mark.parametrize(
    ("rules", "change", "cause"),
    [
        ({"sides": 3}, "tall", "height"),
        ({}, "players=3", "2 players"),
        ({}, "size=3", "size"),
        ({}, "sides=", "sides"),
    ],
)
def test_rules_that_the_table_cannot_have_are_refused(rules, change, cause):
    with pytest.raises(SettingsError, match=cause):
        Hosted(rules=rules).do(f"rematch {change}")


def test_whoever_is_asked_is_told_the_whole_variant():
    hosted = Hosted("towers", ("human", "open"), rules={"house": "plunder"}).join()
    named = catalogue("en").say(Message.from_json(hosted.do("rematch short")["offer"]["variant"]))
    assert named == "Most markers: 10, Plunder"


def test_a_game_that_is_left_has_an_ending_and_its_dice_can_be_checked():
    hosted = online()
    hosted.do("reinforce 1", "roll", "rematch short")
    assert hosted.table.record().proof is None
    hosted.do("accept", by=GUEST)
    assert game_view(hosted.table, 1)["ending"]["key"] == "result.left"
    assert verify(hosted.table.record(1)) == 1
    assert hosted.table.record(2).proof is None
