import csv
import io
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

import torreon
from tests.support.command_line import torreon as run

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "lab" / "fixtures"


def holds(new, old):
    """Whether every name in an older document is still there."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], each) for key, each in old.items())
    return holds(new[0], old[0]) if isinstance(old, list) and old else True


def test_json_holds_the_counts():
    seats = ("--seats", "random,easy,medium")
    found = json.loads(run("simulate", "towers", *seats, "--games", 300, "--cap", 8, "--json").out)
    assert (found["games"], found["rules"]["players"], len(found["wins"])) == (300, 3, 3)
    assert 0 < found["unfinished"] == 300 - sum(found["wins"])
    assert sum(part["games"] for part in found["histogram"]) == sum(found["wins"])
    assert found["steps"] > 300 * 21
    for measure in found["measures"].values():
        assert None in measure.values() or measure["low"] <= measure["value"] <= measure["high"]


def test_results_keep_every_name_of_format_1(tmp_path):
    run("simulate", "three-towers", "--games", 40, "--out", tmp_path)
    new, old = (
        json.loads(path.read_text(encoding="utf-8"))
        for path in (tmp_path / "results.json", FIXTURES / "results-1.json")
    )
    assert holds(new, old)


def test_csv_has_the_row_that_python_gets():
    [printed] = csv.DictReader(io.StringIO(run("simulate", "towers", "--games", 60, "--csv").out))
    [row] = torreon.simulate("towers", games=60)
    assert printed == {name: "" if value is None else str(value) for name, value in row.items()}


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(
    "arguments",
    [
        ("simulate", "three-towers", "--games", 300),
        ("simulate", "three-towers", "--games", 1),
        ("compare", "three-towers", "--games", 60, "--vary", "stone=13,17", "--cap", 300),
        ("simulate", "towers", "--games", 60, "--seats", "random", "--set", "players=8"),
        ("simulate", "towers", "--games", 60, "--seats", "reinforce-3", "--cap", 5),
        ("compare", "towers", "--games", 60, "--vary", "defence=1,5", "--vary", "players=2,5"),
    ],
)
def test_tables_fit_80_columns_and_cut_no_figure(arguments, lang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run(*arguments, "--lang", lang, "--out", "out")
    assert done.status == 0
    assert max(map(len, done.out.splitlines())) <= 80
    assert "…" not in done.out
    page = Path("out/report.html").read_text(encoding="utf-8")
    assert f'<html lang="{lang}">' in page
    assert not re.search(r"\b(nan|inf)\b", page + done.out)


def test_the_reports_command_gives_its_figures_again(tmp_path):
    options = ("--preset", "zombie", "--seats", "easy,random", "--seed", 5, "--pace", 7.5)
    first = run("simulate", "three-towers", *options, "--games", 90, "--out", tmp_path, "--json")
    command = re.search(r"<code>(.*)</code>", (tmp_path / "report.html").read_text("utf-8"))[1]
    assert run(*shlex.split(command)[1:], "--json").out == first.out


def test_the_longest_game_can_be_picked_out_and_replayed():
    found = json.loads(run("simulate", "towers", "--games", 200, "--json").out)
    turns = {}
    for name, number in found["examples"].items():
        record = json.loads(run("simulate", "towers", "--record", number, "--json").out)
        turns[name] = sum(step.startswith("reinforce") for step in record["steps"])
    first, *_, last = found["histogram"]
    assert first["first"] <= turns["shortest"] <= first["last"]
    assert last["first"] <= turns["longest"] <= last["last"]


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '".[cluster]"' in run("simulate", "towers", "--scheduler", "127.0.0.1:1").err
    monkeypatch.setitem(sys.modules, "numba", None)
    assert '".[lab]"' in run("simulate", "towers").err
    with pytest.raises(torreon.TorreonError, match="lab"):
        torreon.simulate("towers")


def test_suggest_proposes_what_was_asked_for_and_confirms_it():
    rows = torreon.suggest("three-towers", 10, {"players": 4, "sides": 6}, games=2000)
    assert len(rows) == 3
    assert all((row["players"], row["sides"]) == (4, 6) for row in rows)
    assert 8 <= rows[0]["minutes_median"] <= 12
    assert rows[0]["seat_gap"] < 0.06
    best = torreon.load(
        "three-towers", players=4, height=rows[0]["height"], towers=rows[0]["towers"]
    )
    assert torreon.simulate(best, games=2000, seed=rows[0]["seed"]) == rows[:1]


def test_a_proposal_for_towers_has_a_supply_and_leads_on_to_playing():
    done = run(
        "suggest", "towers", "--minutes", 5, "--games", 500, "--set", "dice=3", "--lang", "es"
    )
    assert re.search(r"torreon play towers .*--set supply=\d+", done.out)


def test_a_wish_that_cannot_be_met_is_not_passed_off_as_met():
    fixed = ("--set", "sides=6", "--set", "height=3", "--games", 200)
    done = run("suggest", "three-towers", "--minutes", 300, *fixed)
    assert done.prose.count("It does not meet what you asked for") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("--minutes", 0), "“--minutes” must be"), (("--minutes", 5, "--players", 9), "from 2 to 6")],
)
def test_a_bad_wish_names_its_cause(arguments, cause):
    failed = run("suggest", "three-towers", *arguments)
    assert failed.status == 2
    assert cause in failed.err
