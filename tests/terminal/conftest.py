import pytest

from tests.support.command_line import torreon
from torreon.records import load_file, read_record


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("TORREON_HOME", str(folder))
    return folder


class Player:
    """Plays at the prompt, and reads back what was saved."""

    def __init__(self, path):
        self.path = path

    def __call__(self, game, *options, typed=(), start=None):
        self.path.unlink(missing_ok=True)
        position = ("--start", start) if start else ()
        run = torreon(
            "play", game, "--seed", 3, "--save", self.path, *position, *options, typed=typed
        )
        assert (run.status, run.err) == (0, "")
        return run

    @property
    def record(self):
        return load_file(self.path, read_record)

    @property
    def steps(self):
        return [str(step) for step in self.record.steps]


@pytest.fixture
def play(tmp_path):
    return Player(tmp_path / "game.json")
