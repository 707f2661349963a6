"""What is said about a variant before any work is done."""

import pytest

import torreon
from tests.solutions.variants import QUICK, STALLING, TINY, three_towers, towers
from torreon.games.three_towers.solver import solve as three_towers_solver
from torreon.language import catalogue
from torreon.language.numbers import count_text, duration, size_text
from torreon.solutions import layout_of, machine


def test_the_standard_game_has_6545_sides_and_fits_in_two_gigabytes():
    expected = torreon.forecast(three_towers())
    assert expected.positions == 6545**2 * 9
    assert expected.memory < 2 * 10**9
    assert expected.refusal is None


@pytest.mark.parametrize(
    "game",
    [
        three_towers(towers=1, zombie=True, dead_ends=True),
        three_towers(towers=1, sides=9, height=5),
        three_towers(towers=2, plots=4, sides=4),
        towers(towers=8, supply=14),
        towers(towers=1, markers=1, supply=1),
    ],
    ids=repr,
)
def test_counting_the_positions_agrees_with_listing_them(game):
    assert torreon.forecast(game).positions == layout_of(game).cells


@pytest.mark.parametrize("game", [QUICK, STALLING], ids=repr)
def test_the_size_on_disk_is_as_forecast(solve, game):
    assert 0 < solve(game).path.stat().st_size - torreon.forecast(game).disk < 1000


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (three_towers(players=3), "this one has 3"),
        (towers(players=3, supply=10), "two players"),
        (towers(), "such as 10"),
        (three_towers(sides=10), r"has [\d,]+ positions.* \d+.GB of memory"),
        (three_towers(zombie=True), "fewer towers"),
        (three_towers(sides=20, height=6, towers=6, plots=8, zombie=True), "×10.* positions"),
        (towers(towers=8, markers=200, supply=999), "×10.* positions"),
    ],
    ids=repr,
)
def test_what_cannot_be_solved_is_refused_with_what_to_do_instead(game, said):
    for ask in torreon.solve, lambda game: torreon.bot("perfect", game):
        with pytest.raises(torreon.SolveError, match=said) as refused:
            ask(game)
        assert "hard bot" in str(refused.value)
    assert refused.value.message == torreon.forecast(game).refusal
    assert "bot difícil" in catalogue("es").say(refused.value.message)
    assert torreon.cached_solution(game) is None


def test_a_containers_memory_limit_counts(tmp_path, monkeypatch):
    (tmp_path / "unlimited").write_text("max\n")
    (tmp_path / "limit").write_text("500000000\n")
    monkeypatch.setattr(machine, "_CONTAINER_LIMITS", [tmp_path / "unlimited", tmp_path / "limit"])
    assert torreon.forecast(QUICK).refusal is None
    with pytest.raises(torreon.SolveError, match=r"1,?935.MB of memory.* 400.MB"):
        torreon.solve(three_towers())


def test_memory_that_runs_out_after_all_is_a_clear_error(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr(three_towers_solver, "new_table", exhausted)
    with pytest.raises(torreon.SolveError, match="ran out of memory"):
        torreon.solve(QUICK)


def test_a_solution_refuses_another_games_state_and_a_seat_that_is_not_there(solve):
    solution = solve(TINY)
    for stranger in QUICK.start(), towers(supply=10).start(), str(TINY.start()):
        with pytest.raises(torreon.SettingsError, match="only for states of that game"):
            solution.chance(stranger)
    for seat in 0, 3, "1":
        with pytest.raises(torreon.SettingsError, match="seat"):
            solution.chance(TINY.start(), seat)


def test_amounts_are_easy_to_read():
    say = catalogue("es").say
    assert say(count_text(96_589_584)) == "96.589.584"
    assert say(count_text(42 * 10**20)) == "4×10²¹"
    assert [say(size_text(size)).split() for size in (1, 193_179_168, 25 * 10**9)] == [
        ["1", "kB"],
        ["194", "MB"],
        ["25", "GB"],
    ]
    said = [catalogue().say(duration(seconds)) for seconds in (0, 89.5, 91)]
    assert said == ["1 second", "90 seconds", "2 minutes"]


def test_a_wrong_count_of_threads_is_explained():
    for threads in 0, -1, 1.5, "many":
        with pytest.raises(torreon.SettingsError, match="threads"):
            torreon.solve(TINY, threads=threads)
