"""The figures of a study, against games worked out by hand and against known results."""

import json

import pytest

import torreon
from torreon.lab.playing import Measurer
from torreon.lab.profile import profile_of
from torreon.playout.outcome import OUTCOME, blank
from torreon.records import read_record


def watched(game, script):
    measurer, state, outcome = Measurer(game), game.start(), blank(OUTCOME)
    for text in script.split(";"):
        step = game.read_step(text)
        before, state = state, state.after(step)
        measurer.see(before, step, state)
    measurer.write(outcome)
    rules = dict(zip(profile_of(game).rules, outcome["rules"].tolist(), strict=False))
    return {name: int(outcome[name]) for name in OUTCOME.names[1:-1]}, rules


def test_a_game_of_three_towers_measured_by_hand():
    measures, rules = watched(
        torreon.load("three-towers", towers=1, height=2),
        "roll 5; build 1a; roll 1; pass;"  # Seat 1 leads,
        "roll 2; pass; roll 1; pass;"  # and must pass three times.
        "roll 2; pass; roll 1; build 2a;"
        "roll 3; pass; roll 2; build 2a;"  # Seat 2 is complete and leads, with the quarry empty.
        "roll 6; again; roll 6; blast 2a; roll 3; build 2a;"
        "roll 4; pass",
    )
    assert measures == {
        "winner": 2,
        "steps": 24,
        "turns": 11,
        "choice_turns": 7,
        "longest_wait": 3,
        "turns_out": 0,
        "lead_changes": 1,
        "comeback": 0,
    }
    used = {rule: count for rule, count in rules.items() if count}
    assert used == {"again": 1, "blast": 1, "last_chance": 3, "rescue": 1, "empty_quarry": 3}


def test_a_game_of_towers_measured_by_hand():
    measures, rules = watched(
        torreon.load("towers", players=3, towers=1, markers=2, supply=3),
        "add 1a; add 2a; add 3a;"
        "reinforce 1; roll 2; add 1a; attack 3a; roll 6 6 v 1 1;"  # Seat 3 is out; seat 1 leads.
        "reinforce 0; attack 1a; roll 1 1 1 v 6 6;"
        "reinforce 0; attack 2a; roll 1 1 1 v 2 1;"
        "reinforce 0; attack 1a; roll 3 1 1 v 1 1",
    )
    assert (measures["winner"], measures["turns"], measures["turns_out"]) == (2, 4, 3)
    assert (measures["comeback"], measures["lead_changes"]) == (1, 0)
    assert rules == {
        "reinforce": 1,
        "split": 1,
        "repelled": 2,
        "tower_falls": 2,
        "overkill": 1,
        "supply_full": 1,
    }


def test_a_seed_gives_the_same_figures_on_any_number_of_workers():
    one, three = (
        torreon.simulate("three-towers", "easy,medium", 5000, seed=9, workers=count)
        for count in (1, 3)
    )
    assert one == three
    assert one != torreon.simulate("three-towers", "easy,medium", 5000, seed=10)


def test_unfinished_games_are_neither_dropped_nor_won():
    [row] = torreon.simulate("towers", "random", 400)
    assert row["unfinished_share_low"] < 0.87 < row["unfinished_share_high"]
    assert row["seat_1_wins"] + row["seat_2_wins"] + row["unfinished_share"] == pytest.approx(1)
    assert row["turns_median"] is None
    assert "of these games do not end. They were still going after 1,000 rounds" in row["verdicts"]
    assert "typical game takes" not in row["verdicts"]


def test_only_reinforcing_never_wins_yet_usually_cannot_be_beaten():
    [row] = torreon.simulate("towers", games=500)
    assert row["reinforce_3_wins"] == 0
    assert row["reinforce_3_unfinished_low"] > 0.5
    assert "“Only reinforce” never wins, yet usually cannot be beaten." in row["verdicts"]

    [row] = torreon.simulate(torreon.load("towers", "short"), games=500)
    assert "cannot be beaten" not in row["verdicts"]


def test_rotating_the_seats_credits_each_win_to_its_bot():
    game = torreon.load("three-towers", players=3)
    seatings = [
        ["medium", "random", "easy"],
        ["random", "easy", "medium"],
        ["easy", "medium", "random"],
    ]
    wins = 0
    for number in range(1, 31):
        seats = seatings[(number - 1) % 3]
        [winner] = torreon.simulated_game(game, number, seats)["result"]["winners"]
        wins += seats[winner - 1] == "medium"
    [row] = torreon.simulate(game, seatings[0], 30)
    assert row["skill_wins"] == pytest.approx(wins / 30, abs=1e-6)


def test_the_records_of_a_run_add_up_to_its_figures():
    [row] = torreon.simulate("towers", "easy", 25, seed=4, cap=4)
    documents = [torreon.simulated_game("towers", n, "easy", seed=4, cap=4) for n in range(1, 26)]
    records = [read_record(json.dumps(document).encode()) for document in documents]
    winners = [[*record.states()][-1].winner for record in records]
    assert sum(len(record.steps) for record in records) == row["steps"]
    assert 0 < winners.count(None) == row["unfinished"]
    assert winners.count(1) / 25 == row["seat_1_wins"]


def test_minutes_follow_the_stated_pace():
    [row] = torreon.simulate("three-towers", games=200, pace=30)
    assert row["minutes_median"] == row["turns_median"] / 2
    assert "at 30 seconds a turn" in row["verdicts"]


def test_the_exact_figure_stands_beside_the_simulated_one_where_solving_takes_seconds():
    game = torreon.load("towers", "short")
    assert torreon.simulate("three-towers", games=50)[0]["exact_first_seat_low"] is None
    assert torreon.simulate(game, games=50)[0]["exact_first_seat_low"] is not None

    [row] = torreon.simulate(game, "perfect", 300, workers=1)
    assert row["exact_first_seat_low"] == pytest.approx(0.561324, abs=1e-5)
    assert row["seat_1_wins_low"] < row["exact_first_seat_low"] < row["seat_1_wins_high"]
    assert "with perfect play, the first seat wins 56.13%" in row["verdicts"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "“games” must be a whole number"),
        ({"games": 1.5}, "“games” must be a whole number"),
        ({"seed": "x"}, "“seed” must be a whole number"),
        ({"cap": 10**6}, "“cap” must be a whole number from 1 to 10000"),
        ({"pace": float("nan")}, "“pace” must be a number above 0"),
        ({"workers": 0}, "“workers” must be a whole number"),
        ({"seats": "meduim"}, "Did you mean “medium”"),
        ({"seats": "easy,easy,easy"}, "3 bots are named, but the game has 2 players"),
        ({"seats": []}, "is not a bot"),
        ({"seats": [7, "easy"]}, "“7” is not a bot"),
        ({"seats": "perfect"}, "no limit to the markers"),
        ({"lang": "xx"}, "language"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        torreon.simulate("towers", **arguments)
