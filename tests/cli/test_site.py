"""`torreon site`: what it writes, and how it fails."""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.site.hosting import built_site
from tests.support.command_line import torreon
from tests.web.probe import SOURCE
from torreon.engine import all_games
from torreon.site.build import kit_orders
from torreon.site.folder import files_in
from torreon.site.pyodide import NEEDED, VERSION

pytestmark = pytest.mark.slow

NEED_A_SERVER = {"household", "lab", "online", "solving"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def programs(folder, **scripts):
    """A PATH that holds only these shell scripts."""
    folder.mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return str(folder)


def local_copy(folder, version=VERSION):
    folder.mkdir()
    for name in NEEDED:
        (folder / name).write_text(json.dumps({"version": version}))
    return folder


def test_the_download_is_under_9_mb_without_the_kits(site):
    names = [name for name in files_in(site) if not name.startswith("kits/")]
    assert sum(len(gzip.compress((site / name).read_bytes(), 1)) for name in names) < 9_000_000


def test_the_service_worker_lists_every_file_with_its_checksum(site):
    script = (site / "service-worker.js").read_text(encoding="utf-8")
    release, _ = json.JSONDecoder().raw_decode(script.removeprefix("const RELEASE = "))
    unlisted = {
        "404.html",
        ".gitattributes",
        ".torreon-site.json",
        "index.html",
        "service-worker.js",
    }
    assert release["files"] == {
        name: hashlib.sha256((site / name).read_bytes()).hexdigest()
        for name in set(files_in(site)) - unlisted
    }
    assert release["name"] in (site / "index.html").read_text(encoding="utf-8")


def test_every_feature_is_either_carried_or_needs_a_server(site):
    folders = {folder.name for folder in (SOURCE / "features").iterdir()}
    listed = json.loads((site / "data" / "games.json").read_bytes())["features"]
    assert {*listed} == folders - NEED_A_SERVER


def test_python_is_bytecode_and_only_what_is_in_use(site):
    library = zipfile.ZipFile(site / "pyodide" / "python_stdlib.zip").namelist()
    ours = zipfile.ZipFile(site / "torreon.zip").namelist()
    assert [name for name in library + ours if name.endswith(".py")] == []
    assert {"difflib.pyc", "encodings/utf_16.pyc"} <= {*library}
    assert [name for name in library if name.startswith(("email", "sqlite3", "xml"))] == []
    assert [name for name in ours if "/server/" in name or "/playout/" in name] == []


def test_every_preset_has_its_kits_and_pyodide_its_licence(site):
    orders = kit_orders()
    for game, kind in all_games().items():
        for preset in kind.presets:
            order = orders[f"{game}-{preset}-letter-es-black.pdf"]
            assert (order.game.preset(), order.paper, order.colour) == (preset, "letter", False)
    assert len(files_in(site / "kits")) == 8
    assert "MPL-2.0" in (site / "pyodide" / "NOTICE.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("scripts", "advice"),
    [
        ({}, "needs “node”, which comes with Node.js"),
        ({"node": ""}, "needs “npm”"),
        ({"node": "", "npm": "echo no network >&2; exit 1"}, "--pyodide. npm said: no network"),
        ({"node": "", "npm": f"echo other > pyodide-{VERSION}.tgz"}, "wrong checksum"),
    ],
)
def test_a_failure_says_what_to_do_and_leaves_nothing(tmp_path, scripts, advice):
    run = torreon("site", tmp_path / "new" / "site", PATH=programs(tmp_path / "bin", **scripts))
    assert run.status == 2
    assert advice in run.err
    assert not (tmp_path / "new").exists()


def test_a_local_copy_is_checked_and_needs_no_npm(tmp_path):
    path = programs(tmp_path / "bin", node='echo "cannot run $2" >&2; exit 1')

    def refusal(copy):
        run = torreon("site", tmp_path / "site", "--pyodide", copy, PATH=path)
        assert (run.status, (tmp_path / "site").exists()) == (2, False)
        return run.err

    assert "has no pyodide.mjs" in refusal(tmp_path / "nowhere")
    assert f"does not hold pyodide@{VERSION}" in refusal(local_copy(tmp_path / "old", "0.27.0"))
    assert f"cannot run {tmp_path / 'copy'}" in refusal(local_copy(tmp_path / "copy"))


def test_a_damaged_copy_leaves_the_earlier_site_as_it_was(site, tmp_path):
    earlier = shutil.copytree(site, tmp_path / "site", copy_function=os.link)
    run = torreon("site", earlier, "--pyodide", local_copy(tmp_path / "copy"))
    assert (run.status, "Pyodide did not run" in run.err) == (2, True)
    assert files_in(earlier) == files_in(site)


def test_git_leaves_the_sites_line_ends_alone(site, tmp_path):
    copy = shutil.copytree(
        site, tmp_path / "site", ignore=shutil.ignore_patterns("*.wasm", "*.zip")
    )
    git = ["git", "-C", copy, "-c", "core.autocrlf=true"]
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=../out/"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    for name in ("manifest.json", "python-worker.js", "pyodide/pyodide.js"):
        assert (tmp_path / "out" / name).read_bytes() == (site / name).read_bytes()
