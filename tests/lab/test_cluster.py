"""A real Dask cluster on loopback, with worker processes."""

import os
import socket

import pytest
from distributed import Client, LocalCluster

import torreon
from tests.lab import mybots
from torreon.lab import cluster as lab_cluster

pytestmark = pytest.mark.slow

# Once it is armed, the first worker to meet one of its doomed games is killed in mid-chunk.
FATAL_BOT = """
import os, signal
from pathlib import Path

MARK = Path({mark!r})

class Bot:
    def __init__(self, seed):
        self.doomed = seed % 5 == 0

    def choose(self, state):
        if self.doomed and MARK.exists():
            try:
                MARK.rename(MARK.with_name(str(os.getpid())))
            except FileNotFoundError:
                return state.moves()[0]
            os.kill(os.getpid(), signal.SIGKILL)
        return state.moves()[0]
"""


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield running


def test_a_worker_killed_in_mid_run_changes_no_figure(cluster, tmp_path, monkeypatch):
    marks = tmp_path / "marks"
    marks.mkdir()
    (tmp_path / "fatal.py").write_text(FATAL_BOT.format(mark=str(marks / "armed")))
    # The workers were started before this, so they can have the bot only from us.
    monkeypatch.syspath_prepend(tmp_path)
    study = {"vary": {"towers": [1, 2]}, "seats": "fatal:Bot,easy", "games": 40}
    at_home = torreon.compare("three-towers", **study, workers=1)

    with Client(cluster, set_as_default=False) as client:
        workers = set(client.run(os.getpid).values())
    (marks / "armed").touch()
    on_dask = torreon.compare("three-towers", **study, scheduler=cluster.scheduler_address)

    [killed] = marks.iterdir()
    assert int(killed.name) in workers
    assert on_dask == at_home


def test_a_bots_failure_comes_back_from_the_cluster(cluster):
    with pytest.raises(torreon.TorreonError, match=r"illegal move “raze 1a”(.|\n)*seed 1"):
        torreon.simulate("three-towers", mybots.cheats, 2, scheduler=cluster.scheduler_address)


def test_a_worker_with_other_code_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(lab_cluster, "code_digest", lambda: "an older one")
    with pytest.raises(torreon.TorreonError, match="another version of Torreón"):
        torreon.simulate("towers", games=2, scheduler=cluster.scheduler_address)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(lab_cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(torreon.TorreonError, match=f"No Dask scheduler answers at “{address}”"):
            torreon.simulate("towers", scheduler=address)
