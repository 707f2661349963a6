from statistics import mean, stdev

import pytest

import torreon
from tests.envs.variants import TINY
from torreon.envs import encoding, grade

GAME = torreon.load("three-towers", towers=1)
SHORT = torreon.load("towers", towers=2, markers=3, supply=3)
STALLING = {"towers": 1, "sides": 3, "dead_ends": True}


def holds(estimate, value):
    return estimate.low <= value <= estimate.high


def always_pass(observation, mask):
    return 0


@pytest.mark.parametrize("game", [GAME, SHORT], ids=repr)
def test_perfect_loses_nothing_and_wins_half(game):
    marks = grade("perfect", game, games=100)
    assert (marks.loss_per_decision.value, marks.loss_per_game.value, marks.worst) == (0, 0, ())
    assert marks.decisions > 100
    assert holds(marks.score, 0.5)


@pytest.mark.parametrize("game", [GAME, SHORT], ids=repr)
def test_the_chance_lost_in_a_game_is_what_the_score_lacks_of_a_half(game):
    marks = grade("random", game, games=600)
    assert marks.score.high < 0.45
    assert 0.5 - marks.loss_per_game.value == pytest.approx(marks.score.value, abs=0.04)
    assert marks.loss_per_decision.value * marks.decisions == pytest.approx(
        marks.loss_per_game.value * marks.games
    )


def test_the_intervals_are_as_wide_as_the_scatter_between_seeds_calls_for():
    runs = [grade("random", "three-towers", games=100, seed=seed, **TINY) for seed in range(40)]
    for figure in ("score", "loss_per_decision", "loss_per_game"):
        estimates = [getattr(run, figure) for run in runs]
        values = [estimate.value for estimate in estimates]
        assert sum(holds(estimate, mean(values)) for estimate in estimates) >= 34
        width = mean(estimate.high - estimate.low for estimate in estimates)
        assert width == pytest.approx(2 * 1.96 * stdev(values), rel=0.35)


def test_the_worst_positions_are_the_solutions_own_costliest_first():
    marks, solution = grade("random", GAME, games=40, worst=8), torreon.solve(GAME)
    losses = [mistake.loss for mistake in marks.worst]
    assert losses == sorted(losses, reverse=True)
    assert len({mistake.position for mistake in marks.worst}) == 8
    assert grade("random", GAME, games=40, worst=1000).worst[:8] == marks.worst
    for mistake in marks.worst:
        position, played, best, loss = mistake.position, mistake.played, mistake.best, mistake.loss
        state = GAME.parse(position)
        chances = {str(move): chance for move, chance in solution.move_chances(state).items()}
        assert chances[best] == max(chances.values())
        assert loss == pytest.approx(chances[best] - chances[played])


def test_a_policy_gets_the_same_grade_in_every_form():
    class Builder:
        def choose(self, state):
            return numbers.move(state, numbers.legal_actions(state)[-1])

    numbers = encoding(GAME)
    forms = [
        Builder(),
        Builder,
        lambda state: str(Builder().choose(state)),
        lambda *seen: seen[1].nonzero()[0][-1],
        lambda observation, mask: mask.nonzero()[0][-1],
    ]
    assert len({grade(form, GAME, games=10) for form in forms}) == 1
    assert grade(Builder(), GAME, games=10, seed=1) != grade(Builder(), GAME, games=10)


def test_a_game_cut_off_is_unfinished_and_not_won():
    marks = grade(always_pass, GAME, games=10, max_steps=1)
    assert (marks.unfinished, marks.wins, marks.score.value) == (10, 0, 0)


def test_where_the_solution_has_only_bounds_the_intervals_span_them():
    weak_attack = {"towers": 1, "markers": 3, "supply": 3, "dice": 1, "defence": 5}
    marks = grade("perfect", "towers", games=200, max_steps=30, **weak_attack)
    assert not marks.exact
    assert marks.loss_per_game.value == 0
    assert marks.loss_per_game.high > 2 * grade("perfect", GAME, games=200).loss_per_game.high
    assert "not exact" in str(marks)


def test_a_solutions_stated_error_is_not_charged_to_every_move():
    marks = grade("perfect", "three-towers", games=200, max_steps=30, **STALLING)
    assert (marks.exact, marks.loss_per_decision.value) == (False, 0)
    assert marks.loss_per_game.high == grade("perfect", GAME, games=200).loss_per_game.high


def test_a_grade_reads_in_the_users_language(monkeypatch):
    marks = grade(always_pass, GAME, games=4, worst=1)
    assert "games won: 0.0% (0.0% to " in str(marks)
    assert f"{marks.worst[0].position} with pass" in str(marks)
    monkeypatch.setenv("LANGUAGE", "es")
    assert "partidas ganadas" in str(marks)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "towers"}, "no limit to the markers"),
        ({"players": 3}, "two"),
        ({"games": 1}, "games"),
        ({"worst": -1}, "worst"),
        ({"policy": None}, "not a bot"),
        ({"policy": lambda observation, mask: 99}, "99"),
        ({"policy": lambda observation, mask: mask.argmin()}, "position"),
        ({"policy": lambda state: None}, "None"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(torreon.TorreonError, match=cause):
        grade(**{"policy": "easy", "game": GAME} | arguments)
