"""Torreón runs when it is installed away from the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import http, open_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
# Everything that it depends on is in the tests' own environment already.
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
ALONE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def from_wheel(folder):
    run(*PIP, "wheel", *ALONE, "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    if not (shutil.which("git") and (CHECKOUT / ".git").exists()):
        pytest.skip("git is not installed, or this is not a clone")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_copy_serves_a_game(source, tmp_path, monkeypatch):
    target = tmp_path / "installed"
    run(*PIP, "install", *ALONE, "--no-compile", "--target", target, source(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(target))
    monkeypatch.chdir(tmp_path)

    assert str(target) in run(sys.executable, "-c", "import torreon; print(torreon.__file__)")
    assert "Las Tres Torres" in run(
        target / "bin" / "torreon", "rules", "three-towers", "--lang=es"
    )
    with Server(tmp_path / "home", env={"PYTHONPATH": str(target)}) as server:
        linked = re.findall(r'"(assets/.*?)"', http().get(server.url).text)
        assert linked
        for path in linked:
            assert http().get(f"{server.url}/{path}").status_code == 200
        assert open_table(server).do("roll")["steps"] == 1
