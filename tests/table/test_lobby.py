from pathlib import Path

import pytest

from torreon.errors import RecordError, TorreonError
from torreon.records import read_record
from torreon.table.lobby import read_file

RECORD = Path(__file__).parents[1] / "records" / "fixtures" / "towers.json"
VARIANT = 'game = "towers"\nsupply = 12\n'


@pytest.mark.parametrize(
    "file",
    [
        VARIANT.encode(),
        VARIANT.replace("\n", "\r\n").encode("utf-16"),
        f"# {{Mi}} versión\n\n{VARIANT}".encode("cp1252"),
        f"```toml\n{VARIANT}```".encode("utf-8-sig"),
        '  "Game"=“Towers”\n  Supply=12'.encode(),
    ],
)
def test_a_variant_file_is_read_as_its_variant_however_it_was_saved(file):
    variant = read_file(file)["variant"]
    assert (variant["game"], variant["changes"]) == ("towers", {"supply": 12})


def test_a_record_is_read_as_a_record():
    file = RECORD.read_bytes()
    assert read_file(file) == {"record": read_record(file).to_json()}


def test_a_broken_variant_file_is_refused_in_its_own_terms():
    with pytest.raises(TorreonError, match=r"(?i)line 2.*supply 12"):
        read_file(b'game = "towers"\nsupply 12\n')


def test_where_only_a_record_will_do_a_variant_file_is_called_what_it_is():
    with pytest.raises(RecordError, match="This is a variant file"):
        read_record(VARIANT)
