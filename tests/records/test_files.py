import errno
import os
from pathlib import Path

import pytest

from torreon import RecordError
from torreon.records import (
    MAX_RECORD_BYTES,
    check_writable,
    load_file,
    read_record,
    write_atomically,
)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "folder" / "game.json"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def test_a_write_keeps_permissions_and_links(file):
    file.chmod(0o600)
    link = file.with_name("link.json")
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o600)
    assert link.is_symlink()


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "full"), RecordError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_no_litter(file, monkeypatch, failure, raised):
    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_atomically(file, b"new")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"old", [file])


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root may write to any file.
    with pytest.raises(RecordError, match="permission denied"):
        write_atomically(file, b"new")
    assert file.read_bytes() == b"old"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"through")
    assert os.read(reader, 99) == b"through"
    os.close(reader)


def test_checking_changes_nothing(file):
    check_writable(file)
    check_writable(file.with_name("new.json"))
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"old", [file])


@pytest.mark.parametrize(("name", "cause"), [("no/a.json", "no such file"), (".", "is a folder")])
def test_checking_finds_what_a_write_would(tmp_path, name, cause):
    with pytest.raises(RecordError, match=cause):
        check_writable(tmp_path / name)


def test_an_endless_file_is_read_only_to_the_limit():
    assert load_file(Path("/dev/zero"), len) == MAX_RECORD_BYTES + 1


def test_an_error_names_the_file(file):
    with pytest.raises(RecordError, match=r"game\.json: This file is not a saved game"):
        load_file(file, read_record)
