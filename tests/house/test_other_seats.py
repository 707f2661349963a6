"""Rules that ask a rival, join seats in teams, or say what happened."""

import re

import pytest

import torreon
from tests.house import rules
from tests.house.rules import at, moves, played
from torreon.engine import starts_round
from torreon.engine.display import display_of, label_sentences
from torreon.house import three_towers, towers
from torreon.lab.playing import Measurer
from torreon.language import catalogue
from torreon.records import Record, read_record
from torreon.table import Table, decide, open_table
from torreon.table.opening import opening_from_json


def said(messages, language="en"):
    return [catalogue(language).say(message, ["Ana", "Bea"]) for message in messages]


def test_a_rival_answers_and_the_turn_goes_on():
    aiming = at("towers", rules.Parry, "3,1,1/3,1,1 2 aim:3")
    asked = aiming.after("attack 1a")
    assert (asked.seat, asked.turn) == (1, 2)
    assert str(asked) == "3,1,1/3,1,1 2 attack:3:1a; ?1; parry 1; parry 3"
    assert not starts_round(aiming, asked)
    assert str(torreon.bot("medium", asked.game).choose(asked)) == "parry 3"
    rolling = asked.after("parry 3")
    assert (rolling.seat, rolling.throws()) == (2, (3, 3))


def test_an_answer_is_not_a_turn():
    game = torreon.load("towers", house=rules.Parry)
    measurer, outcome, turns = Measurer(game), {"rules": []}, 0
    for state, step in played(game):
        measurer.see(state, step, state.after(step))
        turns += state.phase == "choose"
    measurer.write(outcome)
    assert outcome["turns"] == turns


@pytest.mark.parametrize("level", ["random", "medium"])
def test_no_game_depends_on_the_order_of_a_rules_moves(level):
    class Reversed(rules.Parry):
        name = "reversed"
        counts = (3, 1)

        def moves(self, state):
            return super().moves(state)[::-1]

    games = (torreon.load("towers", house=rule) for rule in (rules.Parry, Reversed))
    one, other = ([step for _, step in played(game, level, most=150)] for game in games)
    assert one == other


def test_a_team_wins_together_and_its_bots_spare_each_other():
    game = torreon.load("towers", players=4, markers=4, house=rules.Partners)
    assert game.teams == ((1, 3), (2, 4))
    moments = list(played(game))
    assert all((state.target.seat - state.seat) % 2 for state, _ in moments if state.target)
    record = read_record(Record(game.start(), tuple(step for _, step in moments)).to_bytes())
    assert record.result.winners in game.teams
    assert re.fullmatch(r"[^,]+ and [^,]+ win together!", *said([record.result.message()]))
    end = game.parse("1,0,0/0,0,0/2,0,0/0,0,1 3 attack:3:4c").after("roll 6 6 6 v 1 1")
    assert end.winners == (1, 3)


def test_the_last_chance_is_against_rivals_only():
    class Allies(three_towers.Rule):
        name = "allies"
        text = "Odd seats play against even seats."

        def wins_with(self, seat):
            return range(2 - seat % 2, 5, 2)

    state = at("three-towers", Allies, "1.2.3/-/-/- 3 0,0,0,0 1", players=4, towers=1)
    assert (state.last_chance, moves(state)) == (False, ["build 3a", "pass"])
    assert state.after("pass").last_chance
    both = at("three-towers", Allies, "1.2.3/1.2.3/-/- 3 0,0,0,0 -", players=4, towers=1)
    assert "stop Bea" in said(display_of(both).notices(both))[0]


def test_a_move_that_waits_for_an_answer_is_not_told_as_done():
    class Plea(three_towers.Rule):
        name = "plea"
        text = "A blast waits for its victim's plea."
        verbs = ("plead",)

        def after(self, state, step):
            if str(step) == "blast 2a":
                return state.ask([self.move("plead")], 2)
            return super().after(state, step)

    state = at("three-towers", Plea, "-,-,-/1.2,3,- 1 1,0 6")
    tell, read = display_of(state).tell, state.game.read_step
    assert said(tell(state, read("blast 2a")))[0].startswith("Ana: Blast")
    assert said(tell(state, read("blast 2b")))[0].startswith("Ana blasts")


@pytest.mark.parametrize("mates", [[1], [1, 2, 3]])
def test_teams_must_divide_the_seats(mates):
    class Muddle(towers.Rule):
        name = "muddle"
        text = "Everyone is with the first seat."

        def wins_with(self, seat):
            return mates

    with pytest.raises(torreon.SettingsError, match="two or more teams"):
        torreon.load("towers", players=3, house=Muddle)


def test_a_rule_narrates_and_labels_in_the_players_language():
    state = at("three-towers", rules.Bells, "-,-,-/-,-,- 1 0,0 2")
    display, ring = display_of(state), state.game.read_step("ring")
    assert said(display.tell(state, ring))[-1] == "Dong!"
    assert said(display.tell(state, ring), "es")[-1] == "¡Tolón!"
    assert said([state.game.house.known[0].text], "es") == ["Nueve campanas ganan."]
    [reminder] = said(label_sentences(state.after(ring)))
    assert "Ana" in reminder
    assert said(label_sentences(state.after(ring)), "es")[0].startswith("En la torre A")
    assert reminder.endswith(": 1 rung.")


def test_a_label_hides_only_the_memory_that_it_shows():
    state = at("three-towers", rules.Bells, "-,-,-/-,-,- 1 0,0 2; bells-1=3")
    reminders = display_of(state).reminders
    assert reminders(state) == []
    assert said(reminders(state.remember("coins", 2))) == ["The house rules remember: coins = 2."]


def test_rules_apply_in_the_order_of_their_names_however_they_reach_super():
    class Add(three_towers.Rule):
        name = "add"
        text = "One more die."

        def dice(self, state):
            return self.usual(state) + 1

        def usual(self, state):
            return super().dice(state)

    class Double(three_towers.Rule):
        name = "double"
        text = "Twice the dice."

        def dice(self, state):
            return three_towers.Rule.dice(self, state) * 2

    assert torreon.load("three-towers", house=[Double, Add]).start().thrown == 4


def test_a_verb_may_be_named_reopen():
    class Reopen(towers.Rule):
        name = "reopen"
        text = "Skip a turn."
        verbs = ("reopen",)

        def moves(self, state):
            return [*super().moves(state), self.move("reopen")]

        def after(self, state, step):
            return state.with_turn(2) if str(step) == "reopen" else super().after(state, step)

    assert "reopen" in moves(torreon.load("towers", house=Reopen).start())
    opening = opening_from_json(
        {"game": "towers", "rules": {"house": "reopen"}, "seats": ["human"] * 2}
    )
    table = Table([open_table(opening, "host")])
    assert decide(table, "host", "reopen")["steps"] == ["reopen"]
