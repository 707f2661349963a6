"""`hard` learns a house rule, and the coach and the lab rest on what it has learnt."""

import json
from functools import partial

import pytest

import torreon
from tests.house import rules
from tests.house.rules import at, played
from torreon import learning
from torreon.bots import Generator, hard
from torreon.bots.hard import learnt
from torreon.bots.simple import strategies
from torreon.engine.house import digest, registry
from torreon.house import towers
from torreon.lab.plan import Plan
from torreon.lab.questions import open_lab
from torreon.lab.reporting.data import to_rows
from torreon.learning import self_play
from torreon.own_bots import built_in_policy
from torreon.records import Record
from torreon.table.coaching import analysis_view, hint_view, review_view

TOLL = """
from torreon.house.three_towers import Rule

import toll_price


class Toll(Rule):
    name = "toll"
    text = "A die that is thrown away pays a toll, and enough tolls win. Wasting one does nothing."
    verbs = ("toll", "waste", "never")

    def moves(self, state):
        return [*super().moves(state), self.move("toll"), self.move("waste")]

    def after(self, state, step):
        name = f"tolls-{state.seat}"
        if str(step) == "toll":
            state = state.remember(name, state.recall(name) + 1)
        return super().after(state, self.move("pass") if str(step) in self.verbs else step)

    def winner(self, state):
        paid = (seat for seat in state.seats if state.recall(f"tolls-{seat}") >= toll_price.TOLLS)
        return next(paid, None) or super().winner(state)
"""


def forget():
    """Leaves this process knowing as little as a new one."""
    learnt.learnt_games.clear()
    digest.first_seen.clear()
    for cached in (learnt.knowledge_of, hard.evaluator_for, built_in_policy):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def lessons(monkeypatch, tmp_path):
    """Makes learning brief, and lists the games that are learnt."""
    monkeypatch.setenv("TORREON_HOME", str(tmp_path / "home"))
    games, train = [], partial(self_play.train, effort=0.02)
    monkeypatch.setattr(self_play, "train", lambda game, _: games.append(game) or train(game))
    yield games
    forget()


@pytest.fixture
def toll(tmp_path):
    (tmp_path / "toll_price.py").write_text("TOLLS = 3\n")
    (tmp_path / "toll.py").write_text(TOLL)
    return torreon.load("three-towers", house=tmp_path / "toll.py")


def test_hard_learns_a_new_way_to_win_once_and_again_when_an_import_changes(
    toll, lessons, tmp_path
):
    assert str(torreon.bot("hard", toll).choose(toll.start().after("roll 1"))) == "toll"
    first = learnt.knowledge_of(toll)
    wins, games = first.trials["always-toll"]
    assert wins == games > first.trials["always-waste"][0] == 0
    forget()
    torreon.bot("hard", toll)
    assert (len(lessons), learnt.knowledge_of(toll)) == (1, first)

    [file] = (tmp_path / "home").rglob("*.learnt")
    file.write_bytes(file.read_bytes().replace(b'"plain": ', b'"plain": 1'))
    forget()
    assert not learning.recall(toll)
    torreon.bot("hard", toll)
    assert (len(lessons), learnt.knowledge_of(toll)) == (2, first)

    forget()
    assert not learning.recall(type(toll)({**toll.settings, "stone": 18}))
    (tmp_path / "toll_price.py").write_text("TOLLS = 4\n")
    forget()
    assert not learning.recall(toll)


def test_what_is_learnt_of_an_old_import_is_not_kept_for_the_new_one(toll, tmp_path):
    (tmp_path / "toll_price.py").write_text("TOLLS = 400\n")
    torreon.bot("hard", toll)
    forget()
    assert not learning.recall(toll)


def test_without_the_extra_learning_says_what_to_install(toll, monkeypatch):
    monkeypatch.setattr("torreon.installation.find_spec", lambda name: None)
    with pytest.raises(torreon.TorreonError, match=r"must first learn.*lab"):
        torreon.bot("hard", toll)
    assert torreon.bot("hard", torreon.load("towers", house="plunder"))


def studied(game, seats=None):
    """Returns the row of `simulate`, without the plain game beside it."""
    with open_lab(Plan(seats, 32, workers=1).for_one_variant(game)) as lab:
        return to_rows([lab.runner.study(game)], lab.say)[0]


def test_the_lab_leads_with_the_moves_that_were_never_made(toll):
    row = studied(toll)
    assert (row["seats"], row["skill_seats"]) == ("hard,hard", "hard,medium")
    assert row["always_toll_wins"] == 1
    assert row["verdicts"].startswith("The move “waste” is never worth making.")
    assert "“never” was never made, so it is untested" in row["verdicts"]
    assert "from behind" not in row["verdicts"]
    row = studied(toll, "medium")
    assert row["verdicts"].startswith("These bots have not learnt the house rules.")
    assert "“waste” was never made, so it is untested" in row["verdicts"]


def test_the_lab_reports_teams():
    game = torreon.load("towers", players=4, markers=3, house=rules.Partners)
    row = studied(game, "medium")
    assert row["seat_1_wins"] == row["seat_3_wins"] == 1 - row["seat_2_wins"]
    assert "Seats 1 and 3: " in row["verdicts"]
    assert "from behind" in row["verdicts"]


def test_nobody_dithers_over_a_move_that_costs_nothing():
    class Shuffle(towers.Rule):
        name = "shuffle"
        text = "Before a turn, swap towers A and B as often as you like."
        verbs = ("shuffle",)

        def moves(self, state):
            return super().moves(state) + [self.move("shuffle")] * (state.phase == "choose")

        def after(self, state, step):
            if str(step) != "shuffle":
                return super().after(state, step)
            a, b, _ = state.places(state.seat)
            return state.with_markers(a, state.markers(b)).with_markers(b, state.markers(a))

    game = torreon.load("towers", house=Shuffle, markers=4, dice=2, defence=1)
    learnt.learnt_games[game] = learnt.UNLEARNT
    state, step = list(played(game, "hard", most=600))[-1]
    assert state.after(step).winner
    habit = strategies(game)["always-shuffle"].policy
    assert habit(game.parse("2,1,1/2,1,1 1 choose"), Generator(0)).verb == "reinforce"


class Hoard(towers.Rule):
    name = "hoard"
    text = "Twenty markers win."

    def winner(self, state):
        rich = (seat for seat in state.seats if sum(state.armies[seat - 1]) >= 20)
        return next(rich, None) or super().winner(state)


@pytest.mark.parametrize(
    ("wins", "position", "move"),
    [
        (50, "8,1,1/6,1,0 1 choose", "reinforce 0"),
        (95, "8,1,1/6,1,0 1 choose", "reinforce 3"),
        (95, "3,0,0/1,0,0 1 choose", "reinforce 0"),
        # The army is limited, so that games end, unless only reinforcing often wins.
        (0, "17,1,1/8,1,1 1 choose", "reinforce 0"),
        (30, "17,1,1/8,1,1 1 choose", "reinforce 1"),
    ],
)
def test_hard_keeps_to_a_habit_that_beats_medium_unless_it_sees_far_better(wins, position, move):
    game = torreon.load("towers", house=Hoard)
    learnt.learnt_games[game] = learnt.UNLEARNT._replace(trials={"reinforce-3": (wins, 100)})
    assert str(torreon.bot("hard", game).choose(game.parse(position))) == move


def test_a_rival_who_is_asked_answers_for_its_own_good():
    asked = at("towers", rules.Parry, "3/3 2 aim:3", towers=1, markers=3).after("attack 1a")
    assert str(torreon.bot("hard", asked.game).choose(asked)) == "parry 3"
    assert hint_view(asked)["advice"]["command"] == "parry 3"


@pytest.mark.parametrize(
    ("name", "house", "settings", "withheld"),
    [
        ("three-towers", ["two-dice", "steal", "equal"], {}, False),
        ("three-towers", ["steal"], {"preset": "quick"}, False),
        ("three-towers", ["steal"], {"players": 3, "zombie": True, "towers": 1}, True),
        ("towers", ["plunder", "rebuild"], {}, False),
    ],
)
def test_the_coach_knows_the_built_in_rules_at_once(name, house, settings, withheld, lessons):
    game = torreon.load(name, house=house, **settings)
    moments = list(played(game, "easy", most=40))
    for state, _ in moments[::3]:
        answer = analysis_view(state)
        assert sum(seat["chance"] for seat in answer["seats"]) == pytest.approx(1)
        assert answer["too_rough"] == withheld
    review = review_view(Record(game.start(), tuple(step for _, step in moments)))
    assert len(review["gains"]) == len(moments)
    assert not lessons


@pytest.mark.parametrize("name", ["three-towers", "towers"])
def test_every_combination_of_built_in_rules_has_been_learnt(name):
    built_in = [one for one in registry.offered(type(torreon.load(name))).values() if one.built_in]
    assert len(json.loads(learnt.built_in_file(name).read_text())) == 2 ** len(built_in) - 1


@pytest.mark.parametrize(
    ("name", "house"),
    [("three-towers", ["two-dice", "steal", "equal"]), ("towers", ["plunder", "rebuild"])],
)
def test_the_environments_take_the_built_in_rules(name, house):
    import pyspiel
    from pettingzoo.test import api_test

    from torreon.envs import encoding, openspiel, pettingzoo_env  # noqa: F401

    api_test(pettingzoo_env(name, house=house), num_cycles=100)
    game = pyspiel.load_game(
        f"torreon_{name.replace('-', '_')}(house={'+'.join(house)},max_steps=80)"
    )
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
    assert game.encoding.game == torreon.load(name, house=house)
    with pytest.raises(torreon.SettingsError, match="only the built-in"):
        encoding("towers", house=rules.Walls)


def test_a_kept_third_six_earns_its_pennant():
    before = at("three-towers", "two-dice", "-,-,-/-,-,- 1 2,0 -").after("roll 2 6")
    [run] = [feat for feat in before.game.parts.feats if feat.name == "run"]
    assert run.earned_by(before, before.game.read_step("keep 6"), before.after("keep 6")) == 1
