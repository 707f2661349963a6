"""The solvers against independent figures, and against plain value iteration over `games`."""

import numpy as np
import pytest

import torreon
from tests.solutions.variants import QUICK, STALLING, TINY, three_towers, towers, wander, with_room
from tests.solver.plain_solver import plain_bounds, plain_chances
from torreon.engine import all_games
from torreon.games.three_towers.solver import schedule
from torreon.games.three_towers.solver import solve as three_towers_solver
from torreon.games.towers.solver import solve as towers_solver
from torreon.solutions import layout_of
from torreon.solver import solve_to_file

pytestmark = pytest.mark.slow

STORED_ERROR = 2e-5

SWAPS = [
    with_room(towers=2, sides=4, height=2, stone=6, swap=swap)
    for swap in ("both-own", "one-own", "any")
]
STANDOFFS = [
    three_towers(towers=1, sides=4, dead_ends=True),
    three_towers(towers=2, sides=3, height=2, dead_ends=True),
    three_towers(towers=1, plots=2, sides=3, height=2, stone=5, dead_ends=True, swap="any"),
    three_towers(towers=1, sides=3, height=2, stone=4, zombie=True, dead_ends=True),
    STALLING,
]
SMALL = [
    *SWAPS,
    with_room(towers=1),
    with_room(towers=2, sides=3, height=2),
    with_room(towers=1, sides=4, height=4),
    with_room(towers=1, sides=4, stone=3),
    with_room(towers=1, sides=4, stone=20),
    with_room(towers=1, plots=3, sides=3, height=2, stone=7),
    with_room(towers=1, sides=3, height=2, zombie=True),
    with_room(towers=1, sides=3, zombie=True),
    TINY,
    towers(towers=1, markers=1, supply=1),
    towers(markers=3, supply=4, dice=2, defence=1),
    towers(towers=2, markers=3, supply=5, dice=4, defence=3),
    towers(towers=1, markers=2, supply=4, dice=1, defence=5),
]


@pytest.mark.parametrize(
    ("game", "first_seat"),
    [
        (QUICK, 0.531377),
        (towers(supply=10), 0.561324),
        (towers(supply=12), 0.548120),
        (towers(supply=20), 0.538937),
    ],
    ids=repr,
)
def test_an_independent_solvers_figures(solve, game, first_seat):
    solution = solve(game)
    assert solution.exact
    assert solution.first_seat == pytest.approx(first_seat, abs=1e-6)
    assert solution.chance(game.start(), seat=1) == pytest.approx(first_seat, abs=1e-5)
    assert solution.chance(game.start(), seat=2) == pytest.approx(1 - first_seat, abs=1e-5)
    assert 0 < solution.residual < 1e-5


@pytest.mark.parametrize("supply", [10, 12, 20])
def test_both_players_do_best_to_set_up_8_1_1(solve, supply):
    game = towers(supply=supply)
    solution, state = solve(game), game.start()
    while state.phase == "setup":
        chances = solution.move_chances(state)
        state = state.after(max(chances, key=chances.get))
    assert str(state) == "8,1,1/8,1,1 1 choose"


@pytest.mark.parametrize("game", SMALL, ids=repr)
def test_reachable_positions_against_plain_value_iteration(solve, game):
    solution = solve(game)
    states, low, high = plain_bounds(game)
    # Looking ahead from mid-turn is slow, so large variants skip some of those positions.
    layout, step = layout_of(game), len(states) // 2000 + 1
    chosen = [
        n for n, state in enumerate(states) if n % step == 0 or layout.cell(state) is not None
    ]
    found = np.array([solution.bounds(states[number], states[number].seat) for number in chosen])

    assert np.abs(found - np.stack([low, high], axis=1)[chosen]).max() < STORED_ERROR
    assert solution.exact == ((high - low).max() < STORED_ERROR)


def test_the_small_variants_change_every_setting():
    for name, kind in all_games().items():
        changed = {
            setting for game in SMALL + STANDOFFS if game.name == name for setting in game.changes()
        }
        assert changed == {setting.name for setting in kind.declared} - {"players"}


def test_the_small_variants_tell_the_swap_rules_apart(solve):
    both_own, one_own, anything = (solve(game) for game in SWAPS)
    for narrow, wide in (both_own, one_own), (one_own, anything):
        texts = [str(state) for state in plain_bounds(narrow.game)[0] if state.rolling][::5]
        differences = [
            abs(narrow.chance(narrow.game.parse(text)) - wide.chance(wide.game.parse(text)))
            for text in texts
        ]
        assert max(differences) > 100 * STORED_ERROR


@pytest.mark.parametrize(
    "game",
    [
        QUICK,
        with_room(towers=2, swap="any"),
        with_room(sides=4),
        with_room(towers=2, sides=3, height=2, zombie=True),
        towers(towers=5, markers=8, supply=9, dice=2),
    ],
    ids=repr,
)
def test_stored_values_of_larger_variants_follow_from_the_next_step(solve, game):
    solution, layout = solve(game), layout_of(game)
    stored = [state for state in wander(game, 1500) if layout.cell(state) is not None]
    assert len(stored) > 100
    for state in stored[:400]:
        if state.rolling:
            ahead = sum(
                odds * solution.chance(s, state.seat) for s, odds in state.chances().items()
            )
        else:
            ahead = max(solution.move_chances(state).values(), default=1)
        assert solution.chance(state, state.seat) == pytest.approx(ahead, abs=STORED_ERROR)


@pytest.mark.parametrize("game", STANDOFFS, ids=repr)
def test_endless_play_is_a_draw_as_policy_iteration_has_it(solve, game):
    solution = solve(game)
    assert (solution.exact, solution.error) == (False, 0.01)
    states, chances = plain_chances(game)
    errors = [
        abs(solution.chance(state, state.seat) - chance)
        for state, chance in zip(states, chances, strict=True)
        if state.rolling
    ]
    assert max(errors) < 2e-4
    low, high = solution.first_seat_bounds
    assert low <= chances[0] <= high <= low + 1.01e-4


def test_no_overestimate_is_kept_by_passing_or_by_swapping_to_and_fro(solve):
    """The figures are those of 3,000 sweeps with a falling chance of a draw at each six."""
    game = three_towers(towers=2, sides=5, dead_ends=True)
    solution = solve(game)
    assert solution.first_seat == pytest.approx(0.52753, abs=5e-6)
    for position, chance in [
        ("1.2.3,4.5/3.4,3.5 1 0,0 -", 0.4912),
        ("1.2.5,2.5/1.2,5 1 0,0 -", 0.5),
        ("1.2.5,1.5/-,1 1 0,0 -", 0.3687),
    ]:
        assert solution.chance(game.parse(position)) == pytest.approx(chance, abs=5e-4)


def test_bounds_are_the_chance_with_its_stated_error(solve):
    game = STANDOFFS[0]
    solution, state = solve(game), game.parse("1.2/3 1 0,0 3")
    chance = solution.chance(state)
    assert solution.bounds(state) == pytest.approx((chance - 0.01, chance + 0.01))
    chances = solution.move_chances(state)
    for move, (low, high) in solution.move_bounds(state).items():
        assert (low, high) == pytest.approx((chances[move] - 0.01, min(chances[move] + 0.01, 1)))
    assert solution.bounds(game.parse("1.2.3/3 1 0,0 -")) == (1, 1)


def test_a_solve_that_gives_up_states_the_error_that_is_left(monkeypatch):
    monkeypatch.setattr(three_towers_solver, "_MOST_OVERRUN", 0)
    assert torreon.solve(STANDOFFS[0]).error > 0.01


def test_the_bounds_of_towers_hold_however_early_its_solver_stops(monkeypatch):
    game = TINY
    monkeypatch.setattr(towers_solver, "block_sweeps", lambda size: 2)
    solution = torreon.solve(game)
    assert not solution.exact
    for state, low, high in list(zip(*plain_bounds(game), strict=True))[:3000]:
        below, above = solution.bounds(state, state.seat)
        assert below - 1e-6 <= low
        assert high <= above + 1e-6


@pytest.mark.parametrize(
    "game", [three_towers(sides=4, towers=2, dead_ends=True), towers(supply=10)], ids=repr
)
def test_any_number_of_threads_gives_the_same_table(tmp_path, monkeypatch, game):
    monkeypatch.setattr(schedule, "SMALLEST_SHARE", 50)
    monkeypatch.setattr(towers_solver, "SMALLEST_SHARE", 50)
    tables = set()
    for threads in (1, 3):
        solve_to_file(game, tmp_path / "table", threads=threads)
        tables.add((tmp_path / "table").read_bytes().partition(b"\n")[2][:-32])
    assert len(tables) == 1
