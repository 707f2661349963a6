"""Any house rule can be played, shown, saved and measured."""

import pickle
import random

import pytest

import torreon
from tests.house import rules
from tests.house.rules import DESCENDING, KEEP, at, moves, played
from torreon.engine.display import display_of
from torreon.house import three_towers, towers
from torreon.language import catalogue
from torreon.records import Record, read_record
from torreon.table.view import choices, log_entry
from torreon.terminal.menu import menu_options

GAMES = [
    ("three-towers", ["two-dice", "steal", "equal"], {}),
    ("three-towers", ["two-dice", "steal", DESCENDING], {"zombie": True, "players": 3}),
    ("three-towers", [rules.Patience, rules.NoPassing, "steal"], {"dead_ends": True}),
    ("three-towers", [rules.FirstToFinish, "two-dice"], {}),
    ("towers", ["plunder", "rebuild"], {"supply": 12}),
    ("towers", ["plunder", "rebuild", KEEP], {"players": 3}),
    ("towers", [rules.Walls, rules.Sally, "plunder"], {}),
    ("towers", [rules.Parry, rules.Partners], {"players": 4, "markers": 4}),
    ("three-towers", [rules.Bells], {}),
]


@pytest.mark.parametrize("level", ["random", "easy"])
@pytest.mark.parametrize(("name", "house", "settings"), GAMES)
def test_every_position_reads_back_and_can_be_shown(name, house, settings, level):
    game = torreon.load(name, house=house, **settings)
    moments = list(played(game, level, most=70))
    for state, step in moments:
        assert game.parse(str(state)) == state
        display = display_of(state)
        display.board(state)
        assert log_entry(state, step)["says"]
        assert list(choices(state)["labels"]) == moves(state)
        for message in (*display.tell(state, step), *display.notices(state)):
            assert catalogue("es").say(message)
        if state.moves():
            offered = {move for one in menu_options(state) for move in one.moves}
            assert offered == set(state.moves())
    record = Record(game.start(), tuple(step for _, step in moments))
    assert read_record(record.to_bytes()).end() == record.end()
    assert pickle.loads(pickle.dumps(record.end())) == record.end()


@pytest.mark.parametrize(("name", "house", "settings"), GAMES)
def test_medium_finishes_and_every_roll_is_among_the_chances(name, house, settings):
    moments = list(played(torreon.load(name, house=house, **settings)))
    last, step = moments[-1]
    assert last.after(step).winner
    for state, roll in [moment for moment in moments if moment[0].rolling][-2:]:
        chances = state.chances()
        assert sum(chances.values()) == 1
        assert state.after(roll) in chances


@pytest.mark.parametrize("level", ["gentle", "easy", "medium"])
@pytest.mark.parametrize("interface", [three_towers, towers])
def test_a_rule_that_changes_nothing_gives_the_plain_game_step_for_step(interface, level):
    class Nothing(interface.Rule):
        name, text = "nothing", "As usual."

        def moves(self, state):
            return super().moves(state)

        def after(self, state, step):
            return super().after(state, step)

        def fits(self, below, value):
            return super().fits(below, value)

    name = interface.__name__.rpartition(".")[2]
    plain, housed = (played(torreon.load(name, house=house), level) for house in (None, Nothing))
    assert [(str(state), step) for state, step in plain] == [
        (str(state), step) for state, step in housed
    ]


def test_a_memory_is_part_of_the_position_and_can_change_the_roll():
    state = at("three-towers", rules.Patience, "-,-,-/-,-,- 1 0,0 5; passes-1=1")
    state = state.after("pass").after("roll 1").after("build 2a")
    assert str(state) == "-,-,-/1,-,- 1 0,0 -; passes-1=2"
    assert state != state.game.parse("-,-,-/1,-,- 1 0,0 -")
    assert len(state.roll(random.Random(1)).dice) == 2
    assert str(state.after("roll 5 2").after("build 1a")) == "2,-,-/1,-,- 2 0,0 -"


def test_a_forbidden_move_is_refused_in_the_rules_words():
    with pytest.raises(torreon.IllegalStepError, match="Pass only if you must"):
        at("three-towers", rules.NoPassing, "-,-,-/-,-,- 1 0,0 2").after("pass")


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(
    ("name", "house", "position", "best"),
    [
        ("three-towers", "two-dice", "1.2,4.5,4.5/-,-,- 1 0,0 -; keep 1; keep 4", "keep 4"),
        ("three-towers", "steal", "1.2.6,1.2.6,1.2/1.2.6,1.2.6,1.2.4 1 1,0 6", "steal 2c 1c"),
        ("towers", "rebuild", "2,0,1/4,4,4 1 place:3:0", "rebuild 1b"),
        ("towers", rules.Sally, "2,0,0/0,2,0 1 choose", "sally 1a 2b"),
    ],
)
def test_bots_use_new_moves(name, house, position, best, level):
    state = at(name, house, position)
    assert str(torreon.bot(level, state.game, 1).choose(state)) == best


@pytest.mark.parametrize(
    ("name", "house", "position", "best"),
    [
        ("towers", KEEP, "1,4,1/2,8,1 1 aim:3", "attack 2a"),
        ("towers", KEEP, "1,4,1/2,8,1 1 place:1:0", "add 1a"),
        ("three-towers", DESCENDING, "6,3,-/-,-,- 1 0,0 5", "build 1a"),
    ],
)
def test_medium_understands_what_a_rule_makes_of_the_old_moves(name, house, position, best):
    state = at(name, house, position)
    assert str(torreon.bot("medium", state.game, 1).choose(state)) == best


def test_keeping_one_of_two_useless_dice_is_no_choice():
    stuck = at("three-towers", "two-dice", "4.5,4.5,3.4/-,-,- 1 0,0 -")
    assert not stuck.after("roll 1 2").has_choice()
    assert stuck.after("roll 1 5").has_choice()


def test_what_knows_only_the_plain_game_declines():
    from torreon import playout
    from torreon.solving import solution_path

    game = torreon.load("towers", supply=4, markers=4, house="plunder")
    assert solution_path(game) != solution_path(game.plain())
    assert not playout.can_play(game, ["medium"])
    for ask in (
        torreon.solve,
        lambda game: torreon.bot("perfect", game),
    ):
        with pytest.raises(torreon.TorreonError, match=r"house rules \(Plunder\)"):
            ask(game)


def test_a_raze_that_a_rule_offers_early_is_announced():
    class EarlyRaze(three_towers.Rule):
        name = "early-raze"
        text = "Any six may raze."

        def moves(self, state):
            return [*super().moves(state), self.move("raze", state.places(2)[0])]

    state = at("three-towers", [EarlyRaze], "-,-,-/1,-,- 1 1,0 6")
    assert [one.key for one in display_of(state).notices(state)] == ["three-towers.notice.raze"]
