import os
import signal
import sys

import pytest
from hypothesis import settings

import torreon
from tests.support.server import Server

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

Server.may_fork = sys.platform == "linux"

# A shell's background job ignores Ctrl-C, and so would the processes that tests send it to.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's own games and solutions, or follows their locale."""
    monkeypatch.setenv("TORREON_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(scope="session")
def solved_home(tmp_path_factory):
    return tmp_path_factory.mktemp("solved")


@pytest.fixture
def solved(solved_home, monkeypatch):
    """Solves a variant once for all the tests, in a home that this test then uses."""
    monkeypatch.setenv("TORREON_HOME", str(solved_home))
    return lambda name, **settings: torreon.solve(torreon.load(name, **settings))


@pytest.fixture(scope="session")
def solve(tmp_path_factory):
    """`torreon.solve` with one cache for all the tests that only read a solution."""
    home = tmp_path_factory.mktemp("solutions")

    def solve_once(game):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TORREON_HOME", str(home))
            return torreon.solve(game)

    return solve_once


@pytest.fixture
def fond_of_reinforcing(monkeypatch):
    """Estimates for Towers by which each die set aside raises the first seat's chance."""

    def estimate(state):
        first = 0.5 + 0.1 * state.dice * (state.phase == "reinforce")
        return first, 1 - first

    monkeypatch.setattr("torreon.coach.judge.estimate", estimate)


def pytest_collection_modifyitems(items):
    for item in items:
        if "playwright" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI nothing may be skipped: a missing program is a failure there."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
