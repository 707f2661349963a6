"""No install needs a compiler. What docs/command-line.md says of wheels follows from these."""

import pytest

from tests.platforms.elsewhere.tools import UV, attempt

WITH_LAB = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
)
WITHOUT_LAB = ("aarch64-pc-windows-msvc", "x86_64-apple-darwin", "x86_64-unknown-linux-musl")


def resolve(platform, python, *options):
    target = ("--python-platform", platform, "--python-version", python, "--only-binary", ":all:")
    done = attempt(
        *UV, "pip", "compile", "pyproject.toml", "-c", "constraints.txt", *target, *options
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("platform", WITH_LAB + WITHOUT_LAB)
def test_playing_has_wheels(platform, python):
    resolve(platform, python)


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("platform", WITH_LAB)
def test_the_lab_has_wheels(platform, python):
    resolve(platform, python, "--extra", "lab")
