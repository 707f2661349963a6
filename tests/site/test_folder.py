"""The site's folder changes whole or not at all, and nobody else's files are touched."""

from pathlib import Path

import pytest

from torreon import TorreonError
from torreon.site.folder import INVENTORY, drafting, files_in


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write(target, files):
    with drafting(target) as draft:
        fill(draft, files)


def content(folder):
    return {name: (folder / name).read_text() for name in files_in(folder) if name != INVENTORY}


def test_a_new_site_replaces_the_old_and_keeps_what_lies_beside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(Path(), {"index.html": "old", "js/gone.js": "old", "gone/too": "old"})
    beside = {"CNAME": "mine", ".git/HEAD": "mine"}
    fill(tmp_path, beside)
    write(Path(), {"index.html": "new", "js/main.js": "new"})
    assert content(tmp_path) == {"index.html": "new", "js/main.js": "new", **beside}


def test_someones_own_page_for_a_wrong_address_is_kept(tmp_path):
    write(tmp_path, {"index.html": "old"})
    fill(tmp_path, {"404.html": "mine"})
    for _ in range(2):
        write(tmp_path, {"index.html": "new", "404.html": "new"})
        assert content(tmp_path) == {"index.html": "new", "404.html": "mine"}
    (tmp_path / "404.html").unlink()
    for text in ("newer", "newest"):
        write(tmp_path, {"404.html": text})
        assert content(tmp_path) == {"404.html": text}


def test_a_folder_written_in_the_first_format_is_still_known(tmp_path):
    fill(tmp_path, {INVENTORY: '{"format": 1, "files": ["js/old.js"]}', "js/old.js": "old"})
    write(tmp_path, {"index.html": "new"})
    assert content(tmp_path) == {"index.html": "new"}


@pytest.mark.parametrize("inventory", [None, "", "[]", '{"format": 2, "files": ["index.html"]}'])
def test_a_folder_that_it_did_not_write_is_refused(tmp_path, inventory):
    fill(tmp_path, {"index.html": "mine"} | ({} if inventory is None else {INVENTORY: inventory}))
    with pytest.raises(TorreonError, match="left as it is"):
        write(tmp_path, {"index.html": "new"})
    assert content(tmp_path) == {"index.html": "mine"}


def test_a_file_is_not_a_folder(tmp_path):
    fill(tmp_path, {"notes": "mine"})
    with pytest.raises(TorreonError, match="not a folder"):
        write(tmp_path / "notes", {"index.html": "new"})
    with pytest.raises(TorreonError, match="notes"):
        write(tmp_path / "notes" / "site", {"index.html": "new"})
    assert content(tmp_path) == {"notes": "mine"}


@pytest.mark.parametrize("mine", ["js/mine.js", "manifest.json"])
def test_someones_file_in_the_way_stops_the_change_and_undoes_it(tmp_path, mine):
    old = {"index.html": "old", "js/main.js": "old"}
    write(tmp_path, old)
    fill(tmp_path, {mine: "mine"})
    with pytest.raises(TorreonError, match=f"did not write .*{mine}"):
        write(tmp_path, {"index.html": "new", "js/main.js": "new", "manifest.json": "new"})
    assert content(tmp_path) == {**old, mine: "mine"}


def test_an_interrupted_build_leaves_the_old_site(tmp_path):
    def interrupted():
        with drafting(tmp_path) as draft:
            fill(draft, {"index.html": "half"})
            raise KeyboardInterrupt

    write(tmp_path, {"index.html": "old"})
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert content(tmp_path) == {"index.html": "old"}


def test_what_a_killed_build_left_is_cleared_by_the_next(tmp_path):
    fill(tmp_path, {".torreon-draft-abc/new/index.html": "half"})
    write(tmp_path, {"index.html": "new"})
    assert content(tmp_path) == {"index.html": "new"}
