from dataclasses import replace

import pytest

import torreon
from tests.coach.games import WEAK_ATTACK, moves_in, played, recorded
from torreon.coach import Judge, review
from torreon.coach.mistakes import mark_for
from torreon.records import Result

SOLVED = [("three-towers", {"towers": 2, "dead_ends": False}), ("towers", {"supply": 10})]
# The solvers store each value to within this.
STORED = 2e-5


def exactly(record, solution):
    return review(record, Judge(record.game, solution))


@pytest.mark.parametrize(("name", "settings"), SOLVED)
def test_the_start_the_luck_and_the_errors_add_up_to_the_result(solved, name, settings):
    solution = solved(name, **settings)
    for seed in range(6):
        record = played(solution.game, seed, "easy", most_steps=2000)
        for seat, ledger in enumerate(exactly(record, solution)["seats"], 1):
            dice = ledger["luck"] + ledger["rivals_luck"]
            total = ledger["start"] + dice + ledger["errors"] + ledger["rivals_errors"]
            assert total == pytest.approx(int(seat == record.end().winner), abs=STORED)
            assert ledger["start"] == pytest.approx(solution.chance(record.start, seat))
            assert ledger["errors"] <= 0 <= ledger["rivals_errors"]


@pytest.mark.parametrize(("name", "settings"), SOLVED)
def test_luck_is_measured_from_the_average_roll_and_cost_from_the_best_move(solved, name, settings):
    solution = solved(name, **settings)
    record = played(solution.game, seed=3, most_steps=150)
    found = exactly(record, solution)
    luck, errors = [0, 0], [0, 0]
    for state, step, gain in zip(record.states(), record.steps, found["gains"], strict=False):
        if state.rolling:
            rolls = state.chances().items()
            par = sum(odds * solution.chance(after, state.seat) for after, odds in rolls)
        else:
            par = max(solution.move_chances(state).values())
        worth = solution.chance(state.after(step), state.seat)
        assert gain == pytest.approx(worth - par, abs=2 * STORED)
        (luck if state.rolling else errors)[state.seat - 1] += gain
    assert [ledger["luck"] for ledger in found["seats"]] == pytest.approx(luck)
    assert [ledger["errors"] for ledger in found["seats"]] == pytest.approx(errors)


@pytest.mark.parametrize(("name", "settings"), SOLVED)
def test_perfect_play_loses_nothing(solved, name, settings):
    solution = solved(name, **settings)
    found = exactly(played(solution.game, seed=1, level="perfect"), solution)
    assert found["mistakes"] == []
    assert [ledger["errors"] for ledger in found["seats"]] == pytest.approx([0, 0], abs=1e-4)
    assert all(ledger["decisions"] for ledger in found["seats"])


def test_a_mistake_names_the_better_move_and_its_cost(solved):
    solution = solved("three-towers", towers=2)
    record = recorded(solution.game, "1.2.6,1.2/1.2,1.3 1 0,0 -", "roll 6", "pass")
    (mistake,) = exactly(record, solution)["mistakes"]
    chances = {
        str(move): chance
        for move, chance in solution.move_chances(solution.game.parse(mistake["position"])).items()
    }
    assert (mistake["step"], mistake["better"], mistake["mark"]) == (2, "build 1b", "very_bad")
    assert mistake["cost"] == pytest.approx(chances["build 1b"] - chances["pass"])
    assert mistake["why"]["key"] == "coach.why.three-towers.completes"


def test_one_lot_of_markers_is_one_decision(solved):
    solution = solved("towers", supply=10)
    spread = [f"add 1{letter}" for letter in "abcabca"]
    found = exactly(recorded(solution.game, str(solution.game.start()), *spread), solution)
    (mistake,) = found["mistakes"]
    assert len(moves_in(mistake["better"])) == 7
    assert len(set(moves_in(mistake["better"]))) == 1
    assert mistake["cost"] == pytest.approx(
        found["chances"][0][0] - found["chances"][-1][0], abs=STORED
    )
    assert found["seats"][0]["decisions"] == 1


def test_the_marks_are_gnu_backgammons():
    costs = [0.0149, 0.015, 0.0299, 0.03, 0.0599, 0.06]
    assert list(map(mark_for, costs)) == [None, "doubtful", "doubtful", "bad", "bad", "very_bad"]


@pytest.mark.parametrize(
    ("result", "ends"), [(Result((2,), "resigned"), [0, 1]), (Result((), "agreed"), [0.5, 0.5])]
)
def test_stopping_early_is_neither_luck_nor_an_error(solved, result, ends):
    solution = solved("three-towers", towers=2)
    unfinished = played(solution.game, seed=1, most_steps=9)
    last = solution.chance(unfinished.end())
    going, stopped = (exactly(replace(unfinished, result=it), solution) for it in (None, result))
    assert (going["seats"][0]["end"], going["seats"][0]["stopping"]) == (last, 0)
    assert [ledger["end"] for ledger in stopped["seats"]] == ends
    assert stopped["seats"][0] == pytest.approx(
        going["seats"][0] | {"end": ends[0], "stopping": ends[0] - last}
    )


def test_estimated_luck_averages_to_nothing():
    game = torreon.load("three-towers", players=3)
    position = "1.2,3,-/1.2.6,2.4,-/1,1,2.3 2 0,1,0 -"
    rolls = [recorded(game, position, f"roll {face}") for face in range(1, 7)]
    luck = [review(record, Judge(game))["seats"][1]["luck"] for record in rolls]
    assert sum(luck) == pytest.approx(0, abs=1e-9)
    assert luck[5] > 0.01


@pytest.mark.usefixtures("fond_of_reinforcing")
def test_reinforcing_past_the_advice_is_no_mistake_and_no_gain():
    game = torreon.load("towers")
    found = review(recorded(game, "20,1,1/20,1,1 1 choose", "reinforce 3"), Judge(game))
    assert (found["mistakes"], found["gains"]) == ([], [0])
    assert found["seats"][0]["unexplained"] > 0


def test_with_bounds_it_reports_their_widest_gap(solved):
    solution = solved("towers", **WEAK_ATTACK)
    record = played(solution.game, seed=1, most_steps=30)
    gaps = [high - low for low, high in map(solution.bounds, record.states())]
    assert exactly(record, solution)["spread"] == pytest.approx(max(gaps))
    assert max(gaps) > 0
