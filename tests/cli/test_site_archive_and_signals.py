"""`torreon site --zip`, and a build that is told to stop."""

import os
import signal
import subprocess
import sys
import zipfile

import psutil
import pytest

from tests.cli.test_site import programs
from tests.support.command_line import torreon
from tests.support.server import wait_for
from torreon.site import build


@pytest.fixture
def quick_build(monkeypatch):
    """Only the pages are written."""
    for stage in ("find_program", "check_pyodide", "copy_pyodide", "compile_python", "write_kits"):
        monkeypatch.setattr(build, stage, lambda *_: None)


def test_the_archive_holds_the_site_at_its_root_and_nothing_of_the_users(tmp_path, quick_build):
    site, both, alone = (tmp_path / name for name in ("site", "both.zip", "alone.zip"))
    assert torreon("site", site, "--pyodide", tmp_path).status == 0
    (site / "CNAME").write_text("mine")
    assert torreon("site", site, "--zip", both, "--pyodide", tmp_path).status == 0
    assert torreon("site", "--zip", alone, "--pyodide", tmp_path).status == 0

    assert both.read_bytes() == alone.read_bytes()
    with zipfile.ZipFile(alone) as archive:
        assert "CNAME" not in archive.namelist()
        for name in ("index.html", "service-worker.js", "data/games.json"):
            assert archive.read(name) == (site / name).read_bytes()


def test_the_archive_may_go_into_the_sites_new_folder(tmp_path, quick_build):
    site = tmp_path / "site"
    for _ in range(2):
        assert torreon("site", site, "--zip", site / "all.zip", "--pyodide", tmp_path).status == 0
    with zipfile.ZipFile(site / "all.zip") as archive:
        assert archive.read("index.html") == (site / "index.html").read_bytes()
        assert "all.zip" not in archive.namelist()


def test_a_site_with_nowhere_to_go_is_refused_before_any_work(tmp_path):
    assert "a folder, --zip FILE, or both" in torreon("site").err
    run = torreon("site", "--zip", tmp_path / "missing" / "site.zip")
    assert (run.status, "site.zip" in run.err, "Pyodide" in run.err) == (2, True, False)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_build_that_is_ended_leaves_no_draft_and_no_child(tmp_path, ending):
    started, scratch = tmp_path / "npm.pid", tmp_path / "scratch"
    scratch.mkdir()
    path = programs(tmp_path / "bin", node="", npm=f"echo $$ > {started}; exec /bin/sleep 60")
    with subprocess.Popen(
        [sys.executable, "-m", "torreon", "site", tmp_path / "site"],
        env={**os.environ, "PATH": path, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),  # `nohup` would have it ignored.
    ) as command:
        child = int(wait_for(lambda: started.exists() and started.read_text()))
        command.send_signal(ending)

    assert command.returncode == 128 + ending
    assert not psutil.pid_exists(child)
    assert not (tmp_path / "site").exists()
    assert list(scratch.iterdir()) == []
