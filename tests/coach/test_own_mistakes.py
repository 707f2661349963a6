import json
from dataclasses import replace

from tests.coach.games import played
from tests.support.command_line import torreon
from torreon import load
from torreon.coach import Judge, review
from torreon.coach.mistakes import why_better
from torreon.records import Participant
from torreon.server.options import Options
from torreon.server.workers.jobs import coached
from torreon.table.coaching import hint_view


def why(state, made, better):
    moves = {str(move): move for move in state.moves()}
    lines = (tuple(moves[text] for text in line) for line in (made, better))
    return why_better(state, *lines)


def test_the_reason_for_passing_is_about_the_plot_that_was_built_on():
    state = load("three-towers").parse("1.2,1,-/-,-,- 1 0,0 4")
    for letter in "ABC":
        assert why(state, [f"build 1{letter.lower()}"], ["pass"]).params["letter"] == letter


def test_the_reason_for_a_lot_of_markers_is_about_a_tower_that_got_too_few():
    state = load("towers").parse("2,2,2/4,4,2 1 place:2:0")
    assert why(state, ["add 1b", "add 1a"], ["add 1a", "add 1c"]).params["letter"] == "C"


def test_the_terminal_leads_with_the_persons_worst_and_a_retry_keeps_the_bot(tmp_path):
    record = played(load("three-towers"), seed=1, level="random", most_steps=100)
    record = replace(record, players=(Participant("Ana"), Participant(None, "easy")))
    file = tmp_path / "game.json"
    file.write_bytes(record.to_bytes())
    mistakes = review(record, Judge(record.game))["mistakes"]
    own = sorted((it for it in mistakes if it["seat"] == 1), key=lambda it: -it["cost"])

    leading, others = torreon("review", file).out.split("other mistakes in this game")
    places = [leading.index(f"Ana, step {it['step']} ") for it in own[:3]]
    assert places == sorted(places)
    assert (leading.count("▌"), others.count("▌")) == (3, len(mistakes) - 3)

    step = next(it["step"] for it in mistakes if it["seat"] == 2)
    run = torreon("review", file, "--retry", step)
    assert "Ana>" in run.out
    assert "San Cernin>" not in run.out


def test_exact_figures_are_offered_only_within_the_servers_limits():
    start = load("towers", "short").start()
    assert json.loads(coached(hint_view, start, Options()))["solvable"]
    refused = json.loads(coached(hint_view, start, Options(limits={"solve-seconds": 1})))
    assert (refused["solvable"], refused["way_to_exact"]["key"]) == (False, "coach.exact.not_here")
