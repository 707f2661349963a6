"""What the checks of `make test-platforms` share. They need registries, and take minutes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[3]
# Keeps the Windows Python between runs, and the browsers' screenshots.
KEPT = CHECKOUT / "build" / "platforms"
UV = (sys.executable, "-m", "uv")


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def attempt(*command, cwd=CHECKOUT, **options):
    text = {"capture_output": True, "encoding": "utf-8", "errors": "replace"}
    return subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, **text, **options)
