"""Solutions on disk: whole, checked, and readable without the extra."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import torreon
from tests.solutions.variants import QUICK, TINY, three_towers, towers, wander
from torreon import solver
from torreon.solver.work import Meter
from torreon.solving import solution_path

FIXTURES = Path(__file__).parent / "fixtures"
KEPT = {
    "three-towers": three_towers(towers=1, plots=2, sides=3, height=2, stone=3, dead_ends=True),
    "towers": TINY,
}


@pytest.fixture
def solves(monkeypatch):
    """The games that reach a solver."""
    reached, real = [], solver.solve_to_file

    def counted(game, *rest):
        reached.append(game)
        real(game, *rest)

    monkeypatch.setattr(solver, "solve_to_file", counted)
    return reached


def in_cache(game, source):
    path = solution_path(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(source, path))


def test_a_variant_is_solved_once_and_kept_under_the_home(solves):
    assert torreon.cached_solution(TINY) is None
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(torreon.solve, [TINY] * 3)
    assert solves == [TINY]
    assert others == [first, first]
    assert torreon.cached_solution(towers(**TINY.changes())) is first
    assert list(Path(os.environ["TORREON_HOME"]).glob("solutions/*")) == [first.path]
    assert torreon.cached_solution(towers(towers=2, markers=4, supply=7)) is None


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place:][1:]


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-100],
    "longer": lambda data: data + b"\0",
    "a cell": lambda data: flipped(data, len(data) // 2),
    "the checksum": lambda data: flipped(data, -1),
    "the headline": lambda data: data.replace(b'"first_seat": [0.6', b'"first_seat": [0.9'),
    "another format": lambda data: data.replace(b'"format": 2', b'"format": 3'),
    "no header": lambda data: b"[" * 5000,
    "not an object": lambda data: b"7\n" + data,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_solution_is_never_used_and_is_replaced(damage):
    good = torreon.solve(TINY)
    data = good.path.read_bytes()
    good.path.unlink()
    good.path.write_bytes(DAMAGE[damage](data))
    assert torreon.cached_solution(TINY) is None
    assert torreon.solve(TINY).first_seat == good.first_seat


def test_another_variants_file_is_not_used():
    twin = towers(**TINY.changes(), defence=3)
    in_cache(twin, torreon.solve(TINY).path)
    assert torreon.cached_solution(twin) is None


def test_a_solve_interrupted_while_it_works_or_writes_leaves_nothing(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    def half_written(*arguments):
        yield b"\0" * 100
        interrupt()

    for owner, name, fault in (
        (Meter, "advance", interrupt),
        (solver, "_stored_cells", half_written),
    ):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
            patch.setattr(owner, name, fault)
            torreon.solve(TINY)
        assert list(solution_path(TINY).parent.iterdir()) == []
    assert torreon.solve(TINY).exact


def test_a_killed_solvers_draft_is_cleared_but_a_live_ones_is_not():
    folder = solution_path(TINY).parent
    folder.mkdir()
    old, fresh = folder / ".old.part", folder / ".fresh.part"
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    torreon.solve(TINY)
    assert (old.exists(), fresh.exists()) == (False, True)


def test_a_cache_that_cannot_take_it_is_refused_before_the_work(tmp_path, monkeypatch, solves):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda folder: shutil._ntuple_diskusage(0, 0, 1000))
        with pytest.raises(torreon.SolveError, match=r"needs 2218.kB .* has 1.kB free"):
            torreon.solve(QUICK)
    (tmp_path / "file").touch()
    monkeypatch.setenv("TORREON_HOME", str(tmp_path / "file"))
    with pytest.raises(torreon.TorreonError, match="solutions"):
        torreon.solve(TINY)
    assert solves == []


def test_progress_rises_from_nothing_to_all_and_is_silent_for_a_cached_solution(monkeypatch):
    monkeypatch.setattr(Meter, "_INTERVAL", 0)
    heard = []
    for _ in range(2):
        torreon.solve(QUICK, progress=lambda *news: heard.append(news))
    shares = [share for share, _ in heard]
    assert shares == sorted(set(shares))
    assert (shares[0], heard[-1]) == (0, (1, 0))
    assert 0.3 < shares[len(shares) // 2] < 0.7
    assert all(seconds > 0 for _, seconds in heard[:-1])


@pytest.mark.parametrize(
    ("name", "version"), [("three-towers", 1), ("towers", 1), ("three-towers", 2)]
)
def test_files_of_every_format_still_open(solve, name, version):
    game = KEPT[name]
    in_cache(game, FIXTURES / f"{name}-format-{version}.solution")
    kept, fresh = torreon.cached_solution(game), solve(game)
    assert (kept.exact, kept.error) == (name == "towers", 0.01 * (version == 2))
    for state in wander(game, 300):
        low, high = kept.bounds(state)
        assert low - 4e-5 <= fresh.chance(state) <= high + 4e-5


def test_a_file_keeps_the_name_that_format_1_gave_it():
    assert solution_path(TINY).name == "towers-6d24c93f736b2a23.solution"


def test_a_solution_can_be_sent_to_another_process(solve):
    copy = pickle.loads(pickle.dumps(solve(TINY)))
    assert copy.chance(TINY.start()) == solve(TINY).chance(TINY.start())


WITHOUT_THE_EXTRA = """
import json, sys
sys.modules.update(numba=None, numpy=None)
import torreon

game = torreon.load("towers", towers=2, markers=4, supply=6)
try:
    torreon.solve(torreon.load("towers", supply=10))
except torreon.SolveError as error:
    move = torreon.bot("perfect", game).choose(game.start())
    print(json.dumps([torreon.solve(game).first_seat, str(move), str(error)]))
"""


def test_without_the_extra_a_kept_solution_plays_and_a_new_one_says_what_to_install():
    in_cache(TINY, FIXTURES / "towers-format-1.solution")
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_EXTRA])
    first_seat, move, refusal = json.loads(printed)
    assert (round(first_seat, 5), move) == (0.64723, "add 1a")
    assert 'pip install ".[lab]"' in refusal
    assert 'uvx --from ".[lab]" torreon' in refusal
    assert "\n" not in refusal
