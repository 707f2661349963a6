"""The author's game allows dead ends. A table advises against them, and never refuses one."""

import pytest

import torreon
from tests.table.hosted import Hosted
from torreon.engine.display import display_of
from torreon.house import three_towers
from torreon.language import Message, catalogue


def seen(position, **rules):
    return Hosted(start=position, rules=rules, dice="real").view()


def said(message):
    return catalogue("en").say(Message.from_json(message))


@pytest.mark.parametrize(
    ("position", "rules", "dead_ends", "routine"),
    [
        ("-,-,-/-,-,- 1 0,0 5", {}, ["build 1a", "build 1b", "build 1c"], "pass"),
        ("1,-,5/-,-,- 1 0,0 5", {}, ["build 1b"], None),
        ("-,-,-/-,-,- 1 0,0 4", {}, [], None),
        ("1.5,2,-/3,-,- 1 1,0 6", {}, ["cap 1a", "cap 1b", "swap 1a 1b"], None),
        ("1.5,-,-/3,-,- 1 1,0 6", {}, ["cap 1a"], None),
        # A 4 can still take a 5, but not the two more dice that a tall tower needs.
        ("-,5,5/-,-,- 1 0,0 4", {"height": 4}, ["build 1a"], "pass"),
        ("-,5,5/-,-,- 1 0,0 5", {"house": "equal"}, [], None),
    ],
)
def test_the_moves_that_block_ones_own_tower_are_marked(position, rules, dead_ends, routine):
    view = seen(position, **rules)
    assert view["choices"]["risks"] == dict.fromkeys(dead_ends, "dead_end")
    assert view["choices"].get("routine") == routine
    assert set(dead_ends) <= set(view["moves"])
    assert view["choices"]["forced"] is None


def test_of_two_dice_the_one_for_a_dead_end_is_not_suggested():
    view = Hosted(rules={"house": "two-dice"}, dice="real").do("roll 2 5")
    offered = {one["die"]["value"]: one["useful"] for one in view["board"]["keepable"]}
    assert offered == {2: True, 5: False}


def test_a_house_rules_move_that_only_names_a_blocked_tower_is_no_dead_end():
    class Flags(three_towers.Rule):
        name, text, verbs = "flags", "Instead of a move, wave from tower A.", ("wave 1a",)

        def moves(self, state):
            return [*super().moves(state), self.move("wave", state.places(state.seat)[0])]

        def after(self, state, step):
            waves = getattr(step, "verb", None) == "wave"
            return super().after(state, self.move("pass") if waves else step)

    state = torreon.load("three-towers", house=Flags).parse("5,1,-/-,-,- 1 0,0 5")
    assert list(map(str, display_of(state).risks(state))) == ["build 1c"]


def test_a_blocked_tower_says_what_frees_it():
    view = seen("5,1.6,-/-,-,- 1 0,0 2")
    plots = view["board"]["burghs"][0]["plots"]
    assert [(plot["blocked"], plot["freed_by"], plot["takes"]) for plot in plots] == [
        (True, [1, 4], None),
        (True, [2, 5], None),
        (False, None, [1, 4]),
    ]
    assert said(view["choices"]["refusals"]["1a"]).endswith("swap its 5 for a die from 1 to 4.")
    hopeless = seen("4.5,-,-/-,-,- 1 0,0 2", height=4)
    assert "no swap frees it" in said(hopeless["choices"]["refusals"]["1a"])


def test_a_six_names_a_swap_that_frees_a_tower_without_blocking_another():
    [notice] = seen("5,3,1.2.4/-,-,- 1 1,0 6")["notices"]
    assert notice["params"]["move"]["params"]["other_letter"] == "C"


@pytest.mark.parametrize("level", ["gentle", "easy"])
def test_the_kind_bots_never_block_a_rival(level):
    game = torreon.load("three-towers")
    tempting = game.parse("1.2.5,5,-/3,-,- 1 1,0 6")
    blocking = {"swap 1a 2a", "swap 1b 2a"}
    assert str(torreon.bot("medium", game).choose(tempting)) in blocking
    chosen = {str(torreon.bot(level, game, seed=seed).choose(tempting)) for seed in range(30)}
    assert chosen.isdisjoint(blocking)


def test_gentle_frees_its_own_tower():
    game = torreon.load("three-towers")
    state = game.parse("1.2.3,5,1.2.6/-,-,- 1 1,0 6")
    assert str(torreon.bot("gentle", game).choose(state)) == "swap 1a 1b"


def test_a_long_standstill_suggests_a_draw_until_something_changes():
    hosted = Hosted(start="1.2,1.3,-/-,-,- 1 0,0 -", dice="real")
    idle_round = ("roll 6", "swap 1a 1b", "roll 1", "pass")
    assert hosted.do(*idle_round * 24)["deadlock"] is None
    assert "Nothing has changed for 25 rounds" in said(hosted.do(*idle_round)["deadlock"]["why"])
    assert hosted.do("roll 1", "build 1c")["deadlock"] is None
    assert hosted.do("undo")["deadlock"] is not None


def test_a_bot_agrees_to_a_draw():
    result = Hosted(seats=("human", "hard"), start="5,5,5/5,5,5 1 0,0 -").do("roll", "draw")[
        "result"
    ]
    assert result["reason"] == "agreed"
