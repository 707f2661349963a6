import csv
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

import torreon
from tests.support.command_line import torreon as run
from torreon.engine import all_games
from torreon.engine.house.registry import add_all
from torreon.lab.cache import read_tally
from torreon.lab.grid import Grid
from torreon.lab.match import Match
from torreon.lab.plan import Plan
from torreon.lab.questions import open_lab

FIXTURES = Path(__file__).parent / "fixtures"
SIDES = ("compare", "three-towers", "--vary", "sides=4,6,8", "--games", 300)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def played(monkeypatch):
    """The match of every chunk that is played."""
    matches, play = [], Match.play

    def noting(match, numbers):
        matches.append(match)
        return play(match, numbers)

    monkeypatch.setattr(Match, "play", noting)
    return matches


def test_each_cell_has_the_figures_of_its_own_simulation():
    rows = torreon.compare("three-towers", {"sides": [4, 8], "players": "2..3"}, games=200)
    assert [(row["sides"], row["players"]) for row in rows] == [(4, 2), (4, 3), (8, 2), (8, 3)]
    assert len({tuple(row) for row in rows}) == 1
    assert {type(value) for row in rows for value in row.values()} <= {
        str,
        int,
        float,
        bool,
        type(None),
    }
    [alone] = torreon.simulate(torreon.load("three-towers", sides=8, players=3), games=200)
    assert rows[3] == {**alone, "variant": "sides=8 players=3"}


def test_games_and_presets_can_be_compared():
    games = [torreon.load("towers", "short"), torreon.load("three-towers")]
    short, other = torreon.compare("towers", variants=games, games=50)
    assert (short["variant"], short["supply"], short["problem"]) == ("short", 10, None)
    assert "three-towers" in other["problem"]
    rows = torreon.compare("three-towers", {"preset": "tall,quick"}, games=50)
    assert [(row["height"], row["towers"]) for row in rows] == [(4, 3), (3, 2)]


def test_an_impossible_cell_is_reported_and_the_others_run(tmp_path):
    grid = ("--vary", "sides=3,6", "--vary", "height=3,4")
    done = run("compare", "three-towers", *grid, "--games", 100, "--out", tmp_path)
    assert done.status == 0
    assert "sides=3 height=4 was left out. The setting height" in done.err
    variants = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["variants"]
    assert [each.get("games") for each in variants] == [100, None, 100, 100]
    assert "sides=3 height=4: The setting height" in Page(tmp_path / "report.html").text


def test_names_stay_text_in_the_page_and_in_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["=SUM(1)+1.toml", "<img src=x onerror=alert(1)>.toml", "a;@b [red].toml"]
    for markers, name in enumerate(names, 5):
        Path(name).write_text(f'game = "towers"\nmarkers = {markers}\nsupply = 10\n')
    files = [word for name in [*names, "-<script>.toml"] for word in ("--variant", name)]
    done = run("compare", "towers", *files, "--games", 50, "--out", "out")
    assert "[red]" in done.out

    page = Page(tmp_path / "out" / "report.html")
    assert all(name in page.text for name in [*names, "-<script>.toml"])
    assert "svg" in page.tags
    assert not page.tags & {"script", "img", "link"}
    assert not page.attributes & {"src", "href", "onerror"}
    with Path("out/results.csv").open(encoding="utf-8-sig", newline="") as file:
        labels = [row["variant"] for row in csv.DictReader(file)]
    assert labels == ["'=SUM(1)+1.toml", names[1], "a;'@b [red].toml", "'-<script>.toml"]


def interrupted(folder, grid=None, **options):
    """Stops a comparison part of the way through, and returns the files that it has kept."""

    def interrupt(share):
        if share > 0.6:
            raise KeyboardInterrupt

    grid = grid or Grid(all_games()["three-towers"], [("sides", "4,6,8")])
    plan = Plan(**{"games": 300, **options}, workers=1, out=folder)
    with pytest.raises(KeyboardInterrupt), open_lab(plan) as lab:
        lab.compare(grid, interrupt)
    return sorted(folder.glob("cells/*"))


def test_an_interrupted_comparison_resumes_and_then_keeps_nothing(tmp_path, played):
    interrupted(tmp_path)
    played.clear()

    resumed = run(*SIDES, "--out", tmp_path, "--json")
    assert "1 is finished already" in resumed.err
    assert {match.game.sides for match in played} == {6, 8}
    assert resumed.out == run(*SIDES, "--json").out
    assert not (tmp_path / "cells").exists()


def test_a_damaged_cell_or_another_seed_is_played_afresh(tmp_path):
    first = run(*SIDES, "--json").out
    cut, altered, *_ = interrupted(tmp_path)
    cut.write_bytes(cut.read_bytes()[:50])
    altered.write_text(altered.read_text().replace('"games": 300', '"games": 301'))
    assert run(*SIDES, "--out", tmp_path, "--json").out == first
    interrupted(tmp_path)
    assert "already" not in run(*SIDES, "--out", tmp_path, "--json", "--seed", 2).err


def test_games_that_ran_a_users_bot_are_never_kept(tmp_path):
    grid = Grid(all_games()["three-towers"], [("towers", "1,2,3")])
    kept = interrupted(tmp_path, grid, games=2, cap=20, seats=[lambda state: state.moves()[0]])
    seats = {name for path in kept for name in json.loads(path.read_text())["match"]["seats"]}
    assert "medium" in seats
    assert not [name for name in seats if "lambda" in name]


def test_games_under_a_users_house_rule_are_never_kept(tmp_path, monkeypatch):
    monkeypatch.setattr("torreon.engine.house.registry._added", {})

    def kept(house):
        grid = Grid(all_games()["towers"], [("supply", "10,11,12")], fixed=[{"house": house}])
        return interrupted(tmp_path / house[0], grid, games=2, cap=5)

    (tmp_path / "idle.py").write_text(
        "from torreon.house.towers import Rule\n\n"
        "class Idle(Rule):\n    name = 'idle'\n    text = 'Changes nothing.'\n"
    )
    assert not kept(add_all([str(tmp_path / "idle.py")]))
    assert kept(["plunder"])


def test_a_report_says_that_its_variants_played_different_numbers_of_games(monkeypatch):
    monkeypatch.setattr("torreon.lab.plan.HOUSE_GAMES", 40)
    monkeypatch.setattr("torreon.lab.plan.HOUSE_STRATEGY_GAMES", 2)
    done = run("compare", "towers", "--preset", "short", "--house", "plunder", "--workers", 1)
    assert "40 to 10,000 games for each variant" in done.prose


def test_lengths_that_round_to_the_same_minute_are_told_apart():
    done = run(*SIDES[:3], "sides=6,8", "--games", 4000, "--pace", 3, "--json")
    texts = {one["topic"]: one["text"] for one in json.loads(done.out)["verdicts"]}
    assert texts["shortest"] != texts["longest"]
    assert re.match(r"Typically \d+ turns, or 1\.\d minutes", texts["shortest"])


def test_a_kept_cell_of_format_1_is_read():
    tally = read_tally((FIXTURES / "cell-1.json").read_bytes())
    assert (tally.games, sum(tally.wins(2))) == (20, 20)


def test_a_huge_grid_states_its_size_and_time_before_it_is_refused():
    grid = ("--vary", "stone=100..999", "--vary", "sides=6..20", "--vary", "players=2,3")
    refused = run("compare", "three-towers", *grid, "--games", 100)
    assert refused.status == 2
    size, time, error = refused.err.splitlines()
    assert size == "27,000 variants to study."
    assert time.startswith("Likely time: about ")
    assert "at most 10000" in error


@pytest.mark.parametrize("reply", ["n\n", "stop\n", ""])
def test_a_long_run_asks_first(played, reply):
    declined = run(*SIDES[:4], "--games", 10**11, typed=Terminal(reply))
    assert (declined.status, declined.out) == (1, "")
    assert "Go on?" in declined.err
    assert max(match.games for match in played) <= 1000


def test_variants_are_told_apart_only_when_their_intervals_are():
    said = run(*SIDES).prose
    assert "“Sides of a die: 4” is the longest" in said
    assert "No variant is shown to be fairer than the rest." in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Say what to compare"),
        (("--vary", "sides"), "--vary takes a setting and its values"),
        (("--vary", "side=4"), "Did you mean “sides”?"),
        (("--vary", "sides=,"), "No values are given for “sides”"),
        (("--vary", "sides=4", "--vary", "sides=6"), "given twice"),
        (("--vary", "sides=1,2"), "None of these variants can be played. sides=1:"),
        (("--vary", "sides=4", "--seats", "nobody"), "There is no bot “nobody”"),
        (("--vary", "players=3,4", "--seats", "easy,medium"), "2 bots are named"),
        (("--vary", "sides=4", "--out", __file__), "test_compare.py"),
        (("--vary", "sides=4", "--json", "--csv"), "Choose --json or --csv"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    failed = run("compare", "three-towers", *arguments)
    assert (failed.status, failed.out) == (2, "")
    assert cause in failed.err
