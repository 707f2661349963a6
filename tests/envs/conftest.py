import pytest


@pytest.fixture(autouse=True)
def _shared_solutions(_own_home, tmp_path_factory, monkeypatch):
    """These tests only read solutions, so each is solved once for them all."""
    monkeypatch.setenv("TORREON_HOME", str(tmp_path_factory.getbasetemp() / "envs-home"))
