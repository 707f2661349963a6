"""The examples in docs/formats.md are real."""

import re
from pathlib import Path

from torreon.records import read_record, read_variant

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def example(language):
    return re.search(f"```{language}\n.*?```", PAGE, re.DOTALL)[0]


def test_the_record():
    assert str(read_record(example("json")).end()) == "-,-,-/-,-,- 1 0,1 -"


def test_the_variant_file():
    changes = read_variant(example("toml")).game().changes()
    assert changes == {"sides": 8, "zombie": True, "swap": "both-own", "house": "steal"}
