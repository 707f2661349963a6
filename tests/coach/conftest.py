import pytest

import torreon


@pytest.fixture(scope="session")
def solved_home(tmp_path_factory):
    return tmp_path_factory.mktemp("solved")


@pytest.fixture
def solved(solved_home, monkeypatch):
    """Solves a variant once for all the tests, in a home that this test then uses."""
    monkeypatch.setenv("TORREON_HOME", str(solved_home))
    return lambda name, **settings: torreon.solve(torreon.load(name, **settings))


@pytest.fixture
def fond_of_reinforcing(monkeypatch):
    """Estimates for Towers by which each die set aside raises the first seat's chance."""

    def estimate(state):
        first = 0.5 + 0.1 * state.dice * (state.phase == "reinforce")
        return first, 1 - first

    monkeypatch.setattr("torreon.coach.judge.estimate", estimate)
