import pytest

import torreon
from tests.coach.games import WEAK_ATTACK, played, said
from torreon.coach import Judge, hint
from torreon.coach.basis import basis_of


def by_text(by_move):
    return {str(move): value for move, value in by_move.items()}


def test_an_exact_hint_gives_the_solutions_chance_for_every_move_best_first(solved):
    solution = solved("three-towers", towers=2, dead_ends=False)
    judge = Judge(solution.game, solution)
    assert basis_of(judge) == {"basis": "exact", "solvable": False, "way_to_exact": None}
    for state in played(solution.game, seed=1).states():
        found = hint(state, judge)
        chances = {option["move"]: option["chance"] for option in found["moves"]}
        assert chances == pytest.approx(by_text(solution.move_chances(state)))
        assert list(chances.values()) == pytest.approx(
            sorted(chances.values(), reverse=True), abs=2 * solution.resolution
        )
        assert found["seats"][1] == {
            "chance": pytest.approx(solution.chance(state, 2)),
            "bounds": None,
            "likely_error": None,
        }


def test_before_a_roll_it_lists_what_the_dice_can_bring(solved):
    solution = solved("towers", supply=10)
    found = hint(solution.game.parse("8,1,1/2,0,0 1 attack:3:2a"), Judge(solution.game, solution))
    labels = [said(outcome["label"]) for outcome in found["rolls"]]
    assert sorted(labels) == ["Knocks off 1 marker", "The tower falls", "The tower holds"]
    average = sum(outcome["odds"] * outcome["chance"] for outcome in found["rolls"])
    assert average == pytest.approx(found["seats"][0]["chance"])


def test_a_solution_with_draws_gives_one_figure_and_is_never_called_exact(solved):
    solution = solved("three-towers", towers=2, sides=3, height=2, stone=4)
    judge = Judge(solution.game, solution)
    found = hint(solution.game.start().after("roll 1"), judge)
    assert (judge.basis, found["moves"][0]["bounds"]) == ("solved", None)


def test_bounds_are_given_as_a_pair_and_never_called_exact(solved):
    solution = solved("towers", **WEAK_ATTACK)
    judge, state = Judge(solution.game, solution), solution.game.parse("2/3 1 choose")
    assert judge.basis == "bounds"
    bounds = {option["move"]: tuple(option["bounds"]) for option in hint(state, judge)["moves"]}
    assert bounds == by_text(solution.move_bounds(state))


@pytest.mark.parametrize(
    ("name", "settings"),
    [("three-towers", {"players": 4, "zombie": True}), ("towers", {"players": 3, "dice": 4})],
)
def test_estimates_cover_any_variant(name, settings):
    game = torreon.load(name, **settings)
    judge = Judge(game)
    for state in played(game, seed=2, most_steps=40).states():
        found = hint(state, judge)
        assert sum(figure["chance"] for figure in found["seats"]) == pytest.approx(1)
        assert sorted(option["move"] for option in found["moves"]) == sorted(
            map(str, state.moves())
        )


@pytest.mark.usefixtures("fond_of_reinforcing")
def test_it_does_not_advise_endless_reinforcing_and_says_so():
    game = torreon.load("towers")
    found = hint(game.parse("20,1,1/20,1,1 1 choose"), Judge(game))
    assert [option["move"] for option in found["moves"][:2]] == ["reinforce 0", "reinforce 3"]
    assert found["moves"][1]["chance"] > found["moves"][0]["chance"]
    assert found["caveat"]["key"] == "coach.stalling"
    assert hint(game.parse("1,0,0/8,1,1 1 choose"), Judge(game))["caveat"] is None


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("three-towers", {"towers": 2}, "run this once: torreon solve three-towers --set towers=2"),
        ("three-towers", {"players": 3}, "of two players"),
        ("three-towers", {"sides": 20, "towers": 6}, "too large"),
        ("towers", {}, "only when armies have a limit"),
    ],
)
def test_an_estimate_says_how_to_get_exact_figures(name, settings, words):
    judge = Judge(torreon.load(name, **settings))
    assert judge.basis == "estimate"
    assert words in said(basis_of(judge)["way_to_exact"])
    assert basis_of(judge)["solvable"] == ("torreon solve" in words)


@pytest.mark.parametrize(
    ("position", "best", "advised"),
    [
        ("2,-,-/-,-,- 2 0,0 5", "build", "pass"),
        ("4.5,4,3.4/1.3.5,1.3,1.3 1 1,0 6", "cap", "cap 1b"),
    ],
)
def test_a_dead_end_is_advised_only_where_it_clearly_gains(position, best, advised):
    state = torreon.load("three-towers").parse(position)
    judge = Judge(state.game)
    found = hint(state, judge)
    assert judge.best(state).verb == best
    assert found["advice"]["command"] == found["moves"][0]["move"] == advised
    assert bool(found["caveat"]) == (advised == "pass")
