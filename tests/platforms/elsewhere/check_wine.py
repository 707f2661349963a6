"""A Windows Python, under Wine."""

import os
import re

import pytest

from tests.platforms.elsewhere.tools import CHECKOUT, KEPT, UV, attempt, program, run

PYTHON = KEPT / "windows-python"
SMALL = ("three-towers", "--set", "sides=3", "--set", "height=2", "--set", "towers=1")
_OWN_BOT = "class First:\n    def choose(self, state):\n        return state.moves()[0]\n"
# Pydantic's core asks this library, which Wine 8 lacks, for random bytes.
_FORWARDING = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def install_python():
    library = PYTHON / "bcryptprimitives.dll"
    if not library.exists():
        create = (program("micromamba"), "create", "--yes", "--prefix", PYTHON)
        run(*create, "--platform", "win-64", "--channel", "conda-forge", "python=3.12")
        (PYTHON / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # It hangs under Wine.
        (PYTHON / "forwarding.def").write_text(_FORWARDING)
        run(program("ld"), "-m", "i386pep", "--shared", "-o", library, PYTHON / "forwarding.def")
    windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.12")
    wanted = (
        "-r",
        "pyproject.toml",
        "--extra",
        "lab",
        "httpx",
        "hypothesis",
        "pytest",
        "pytest-timeout",
    )
    target = ("--target", PYTHON / "Lib" / "site-packages")
    run(*UV, "pip", "install", *target, *windows, *wanted, "-c", "constraints.txt")


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def python():
    """Runs the Windows Python, and gives what it printed."""
    wine = program("wine")
    install_python()
    environment = {
        **os.environ,
        "WINEPREFIX": str(KEPT / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": ";".join(map(on_drive, (PYTHON, PYTHON / "Library" / "bin"))),
        "PYTHONPATH": on_drive(CHECKOUT / "src"),
    }

    def run_python(*arguments, cwd=CHECKOUT):
        home = {"TORREON_HOME": on_drive(os.environ["TORREON_HOME"]), "LANGUAGE": "en"}
        return run(wine, PYTHON / "python.exe", *arguments, cwd=cwd, env=environment | home)

    # Wine 8 claims to be Windows 7, which Python no longer supports.
    run(wine, "winecfg", "-v", "win10", env=environment)
    yield run_python
    attempt("wineserver", "--kill", env=environment)  # Only this prefix's.


def test_what_has_gone_wrong_on_windows(python):
    said = python("-m", "pytest", "-q", "tests/platforms/test_this_system.py")
    assert re.fullmatch(r"\d+ passed in .*", said.splitlines()[-1]), said


def test_a_variant_is_solved_simulated_and_printed(python, tmp_path):
    assert "under perfect play" in python("-m", "torreon", "solve", *SMALL)
    python("-m", "torreon", "simulate", *SMALL, "--seats", "hard", "--games", "40")
    file = tmp_path / "kit.pdf"
    python("-m", "torreon", "kit", *SMALL, "--names", "Олена", "--out", on_drive(file))
    assert b"NotoSans" in file.read_bytes()


def test_a_bot_in_python_is_simulated_in_two_processes(python, tmp_path):
    (tmp_path / "mybots.py").write_text(_OWN_BOT)
    match = ("--seats", "mybots:First,easy", "--games", "40", "--workers", "2")
    assert "Who wins?" in python("-m", "torreon", "simulate", *SMALL, *match, cwd=tmp_path)
