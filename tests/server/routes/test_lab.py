import asyncio
import json
import pickle
from base64 import b64decode
from io import BytesIO

import pytest
from openpyxl import load_workbook

import torreon
from tests.support.client import http
from tests.support.server import Server
from torreon.errors import TorreonError
from torreon.lab.plan import Plan
from torreon.lab.reporting.answers import trial_answer
from torreon.lab.reporting.contrasts import against_first_opinion
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.trial import Trial, beside_standard
from torreon.server.options import Options
from torreon.server.routes import lab
from torreon.server.workers.pool import Worker
from torreon.server.workers.solves import Solves


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def events(server, kind, **body):
    response = http().post(f"{server.url}/api/lab/{kind}", json=body)
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def finished(trial):
    while trial.progress < 1:
        trial = pickle.loads(pickle.dumps(trial))
        trial.advance()
    return trial


def test_a_test_reports_progress_and_then_the_figures_of_the_command_line(server):
    *progress, last = events(server, "test", game="three-towers", rules={"height": 4}, games=2000)
    shares = [event["progress"] for event in progress]
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert "Beside the standard game, this variant takes longer" in str(last["answer"]["content"])
    [row] = torreon.simulate(torreon.load("three-towers", "tall"), games=2000)
    book = load_workbook(BytesIO(b64decode(last["answer"]["xlsx"])))
    assert row["verdicts"] in [cell.value for cell in book["All figures"][2]]
    assert book["Games"].max_row == 1 + 2 * 1000


def test_a_variant_that_takes_seconds_is_solved_for_its_test(server):
    *_, last = events(server, "test", game="towers", rules={"supply": 10}, games=100)
    assert "with perfect play, the first seat wins 56.13%" in str(last["answer"]["content"])


def test_a_head_start_is_tested_beside_an_even_start(server):
    asked = {"game": "towers", "rules": {"supply": 10}, "head_start": [3, 0], "games": 1000}
    content = str(events(server, "test", **asked)[-1]["answer"]["content"])
    assert "the first seat wins 72.7" in content
    assert "56.13" not in content
    assert "Beside the same game without the head start" in content


def test_a_second_opinion_gives_the_figures_that_differ():
    game, say = torreon.load("towers", supply=10), Phrases("en")
    plans = Plan(games=400, head_start=(5, 0)), Plan(games=400)
    second, first = finished(Trial(plans[1], [plan.matches(game) for plan in plans], 60)).studies()
    own, other = (say.percent(study.measures["seat_1_wins"].value) for study in (second, first))
    assert f"seat 1 wins ({own}; {other} with" in against_first_opinion(second, first, say)


def test_a_second_opinion_takes_only_our_own_habits(server):
    *_, last = events(server, "opinion", game="towers", habits=["os:getpid"])
    assert "os:getpid" in last["refused"]["detail"]


def test_one_too_many_for_a_second_opinion_is_told_to_wait_minutes(monkeypatch):
    monkeypatch.setattr(lab, "_opinions", Worker(at_once=0, waiting=0))

    async def ask():
        question = lab.OpinionRequest(game="towers")
        events = lab._opinion_events(question, question.variant(), Solves(Options()))
        return [event async for event in events]

    with pytest.raises(TorreonError, match=r"second opinions .* a few minutes"):
        asyncio.run(ask())


def test_a_test_stops_at_its_budget_and_says_how_many_games_it_played():
    game = torreon.load("three-towers", players=3)
    plan = Plan(games=10**9, head_start=[0, 0, 0])
    trial = finished(Trial(plan, beside_standard(plan, game), budget=0.05))
    study, _ = trial.studies()
    assert 0 < study.match.games == study.tally.games < 10**7
    assert all(duel.match.games % 3 == 0 for duel in study.skill())
    assert "computer time, and stopped early" in str(trial_answer(trial, Phrases("en"))["content"])


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("test", {"bot": "tests.lab.mybots:Careful"}),
        ("test", {"bot": "hard"}),
        ("test", {"seats": "os:getpid"}),
        ("test", {"games": 100_001}),
        ("test", {"games": 0}),
        ("test", {"rules": {"markers": 10**6}}),
        ("test", {"head_start": [99, 0]}),
        ("test", {"lang": "xx"}),
        ("opinion", {"habits": ["reinforce-0"] * 17}),
        ("search", {"minutes": 31}),
        ("search", {"minutes": 5, "rules": {"players": 1}}),
    ],
)
def test_a_visitor_cannot_name_code_or_ask_for_too_much(server, kind, body):
    response = http().post(f"{server.url}/api/lab/{kind}", json={"game": "towers", **body})
    assert response.status_code == 422
    assert response.json()["detail"]


def test_leaving_gives_up_the_place_in_the_queue(server):
    url, slow = f"{server.url}/api/lab/search", {"game": "three-towers", "minutes": 30}
    for _ in range(8):
        with http().stream("POST", url, json=slow) as response:
            assert json.loads(next(response.iter_lines())) == {"progress": 0}
    *_, last = events(server, "search", game="towers", minutes=1, rules={"dice": 4, "defence": 1})
    assert [rules["dice"] for rules in last["answer"]["proposed"]] == [4, 4, 4]
