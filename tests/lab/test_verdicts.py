import re

import pytest

import torreon
from torreon.lab.intervals import Estimate
from torreon.lab.reporting.phrases import Phrases


def verdicts(game="three-towers", seats="medium", games=10_000, lang="en", **settings):
    return torreon.simulate(torreon.load(game, **settings), seats, games, lang=lang)[0]["verdicts"]


def test_an_edge_is_claimed_only_when_the_sample_shows_it():
    assert re.search(r"The first seat wins 5[23]%: a slight edge", verdicts())
    assert "No difference between the seats is shown at this sample size" in verdicts(
        games=100, sides=4, dead_ends=False
    )
    assert verdicts(games=5).startswith("Too few games to say anything.")


def test_an_edge_is_called_clear_only_when_its_whole_interval_is_large():
    assert "The first seat wins 60%: an edge. The second wins 40%." in verdicts(games=100)
    assert "a clear edge" in verdicts("towers", games=2000, towers=1, markers=1, dice=5)


def test_different_bots_are_no_test_of_fairness():
    said = verdicts(seats="random,medium", games=500)
    assert "The seats hold different bots" in said
    assert "Random bot does worse than Medium bot." in said


def test_time_spent_knocked_out_is_told():
    assert "The first player knocked out" in verdicts("towers", games=200, players=4, supply=10)


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("game", ["three-towers", "towers"])
def test_every_verdict_names_its_bots_and_games(game, lang):
    said = verdicts(game, games=300, lang=lang)
    bases = re.findall(r"\. \(([^()]+)\)", said)
    assert len(bases) >= 6
    assert all(re.search(r"(Medium bot|Bot medio).*300 (games|partidas)", each) for each in bases)


def test_rounding_never_hides_a_rare_event():
    say = Phrases("en")
    assert [say.rough_percent(share) for share in (0, 0.0001, 0.526, 0.9999, 1)] == [
        "0%",
        "<0.1%",
        "53%",
        ">99.9%",
        "100%",
    ]
    assert say.span_of_shares(Estimate(0.5, 0.49199, 0.50801)) == "49.1–50.9"


def test_spanish_has_its_own_marks():
    say = Phrases("es")
    assert (say.number(12345.678, 1), say.percent(0.526)) == ("12.345,7", "52,6\N{NO-BREAK SPACE}%")
