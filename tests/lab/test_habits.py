from dataclasses import replace

import pytest

import torreon
from torreon.lab.plan import Plan
from torreon.lab.questions import open_lab
from torreon.lab.reporting.answers import opinion_answer
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.verdicts import verdicts
from torreon.lab.study import Duel
from torreon.lab.trial import Trial, opinion_matches

SAY = Phrases("en")


def studied(cap=1000, **settings):
    with open_lab(Plan(games=400, cap=cap, workers=1)) as lab:
        return lab.runner.study(torreon.load("towers", **settings))


def topics(study):
    return [verdict.topic for verdict in verdicts(study, SAY)]


def test_a_habit_that_wins_is_reported_even_if_most_of_its_games_do_not_end():
    study = studied(dice=5, defence=5, cap=550)
    [duel] = study.winning_habits()
    assert (duel.name, duel.unfinished > duel.finished) == ("reinforce-2", True)
    doubt, habit, *_ = verdicts(study, SAY)
    assert doubt.headline == "The other verdicts are in doubt."
    assert habit.headline.startswith("One simple habit beats Medium bot")
    assert f"({SAY.span_of_shares(duel.share_of_finished())}) of the games that end" in habit.text


def test_every_winning_habit_has_its_verdict():
    study = studied(dice=5, defence=5)
    won = study.tallies["reinforce-2"]
    both = replace(study, tallies={**study.tallies, "reinforce-1": won})
    assert sum("One simple habit beats" in each.headline for each in verdicts(both, SAY)) == 2


def test_verdicts_from_a_better_bot_than_the_beaten_one_are_not_in_doubt():
    study = studied(defence=1)
    hard = Plan("hard").main_match(study.game)
    assert study.in_doubt
    assert not replace(study, matches={**study.matches, "main": hard}).in_doubt
    assert "doubt" not in topics(studied())


def test_the_best_of_several_habits_needs_a_wider_lead_than_one_alone():
    match = Plan(games=2000).matches(torreon.load("towers"))["reinforce-0"]
    assert Duel("reinforce-0", match, 1050, 0).standing() == "better"
    assert Duel("reinforce-0", match, 1050, 0, among=4).standing() == "level"


def test_where_no_game_ends_nothing_is_said_of_strategy_or_skill():
    assert topics(studied(markers=200, cap=2)) == ["ending", "choices"]


def test_a_comparison_names_the_variants_that_are_in_doubt(tmp_path):
    torreon.compare("towers", {"defence": [1, 2]}, games=2000, workers=1, out=tmp_path)
    [headline] = [
        line
        for line in (tmp_path / "results.json").read_text(encoding="utf-8").splitlines()
        if "The figures are in doubt for" in line
    ]
    assert ("1" in headline, "2" in headline) == (True, False)


@pytest.mark.parametrize(("games", "said"), [(30, "Hard bot in every seat"), (2, "too long")])
def test_a_second_opinion_rests_on_enough_games_of_hard(games, said):
    plan, game = Plan(), torreon.load("towers", towers=1, markers=2, defence=1)
    studied = [
        {role: replace(match, games=games) for role, match in by_role.items()}
        for by_role in opinion_matches(plan, game, ["reinforce-0"])
    ]
    trial = Trial(plan, studied, budget=1000)
    while trial.progress < 1:
        trial.advance()
    [duel] = trial.studies()[0].strategies()
    assert (duel.name, duel.rivals) == ("reinforce-0", ("hard",))
    assert said in str(opinion_answer(trial, SAY)["content"])
