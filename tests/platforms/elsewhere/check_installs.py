"""The README's ways to install, and the oldest libraries that pyproject.toml accepts."""

import os
import sys

import pytest

from tests.platforms.elsewhere.tools import CHECKOUT, UV, program, run

# Between them, they use every library.
WITH_THE_OLDEST = (
    "tests/platforms/test_this_system.py",
    "tests/server/test_serve.py",
    "tests/server/routes/test_learn_and_kit.py",
    "tests/cli/test_kit.py",
    "tests/lab/test_cluster.py",
    "tests/envs",
)


@pytest.fixture(autouse=True)
def _only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("MAKEFLAGS", raising=False)


def test_uvx_runs_it_from_a_git_address(tmp_path):
    uvx = (*UV, "tool", "run", "--from", f"git+{CHECKOUT.as_uri()}", "torreon")
    assert "Las Tres Torres" in run(*uvx, "rules", "three-towers", "--lang=es", cwd=tmp_path)


def test_uvx_runs_what_is_in_the_folder_after_an_update(tmp_path):
    run(program("git"), "clone", CHECKOUT, tmp_path)
    rules = (*UV, "tool", "run", "--from", ".", "torreon", "rules", "towers", "--lang=en")
    assert "atomicbob1" in run(*rules, cwd=tmp_path)
    words = tmp_path / "src/torreon/language/catalogues/en/towers.po"
    words.write_bytes(words.read_bytes().replace(b"atomicbob1", b"a later release"))
    assert "a later release" in run(*rules, cwd=tmp_path)


def test_make_play_ends_in_a_game_where_the_lab_has_no_wheel(tmp_path):
    run(program("git"), "clone", CHECKOUT, tmp_path)
    with (tmp_path / "constraints.txt").open("a") as constraints:
        constraints.write("llvmlite<0.1\n")  # There is no such wheel.
    said = run("make", "play", "ARGS=rules towers", f"PYTHON={sys.executable}", cwd=tmp_path)
    assert "without solving and simulating" in said
    assert "atomicbob1" in said


def test_the_lower_bounds_work(tmp_path):
    pins, venv = tmp_path / "oldest.txt", tmp_path / "venv"
    lowest = ("--all-extras", "--resolution", "lowest-direct", "--only-binary", ":all:")
    run(*UV, "pip", "compile", "pyproject.toml", *lowest, "--python", sys.executable, "-o", pins)
    run(*UV, "venv", "--python", sys.executable, venv)
    python = venv / "bin" / "python"
    testing = ("httpx", "hypothesis", "pypdf", "pytest", "pytest-timeout")
    run(*UV, "pip", "install", "--python", python, "-r", pins, *testing)
    sources = {**os.environ, "PYTHONPATH": str(CHECKOUT / "src")}
    run(python, "-m", "pytest", "-q", *WITH_THE_OLDEST, env=sources)
