"""The English has every key that the source asks for, and no others."""

from pathlib import Path

import pytest

import torreon
from tests.language.built_keys import BUILT, PASSED_ON, built_keys
from tests.language.source_keys import ANY, PythonSource, script_keys
from torreon.language import catalogue
from torreon.language.numbers import NUMBER_KEY

SOURCE = Path(torreon.__file__).parent
# A catalogue says the first by itself. A condition rules out the others.
NEVER_LOOKED_UP = {NUMBER_KEY, "lab.contrast.longest.level", "three-towers.colour.plain"}
# The page replaces this where it finds it in what a release stored.
RENAMED = {"three-towers.preset.as-written"}


@pytest.fixture(scope="module")
def asked():
    """Each key or pattern, with a place that asks for it."""
    topics = {key.partition(".")[0] for key in catalogue().entries}
    return dict([*PythonSource(SOURCE).keys(), *script_keys(SOURCE.parents[1] / "web", topics)])


def test_every_built_key_is_listed_with_its_values(asked):
    patterns = {key: place for key, place in asked.items() if ANY in key and key not in PASSED_ON}
    assert {key: patterns[key] for key in patterns.keys() - BUILT} == {}, "add to built_keys.py"
    assert BUILT.keys() - patterns == set(), "remove from built_keys.py"


def test_no_key_is_missing(asked):
    wanted = {key for key in asked if ANY not in key} - NEVER_LOOKED_UP | set(built_keys())
    missing = wanted - catalogue().entries.keys() - RENAMED
    assert {key: asked.get(key, "built_keys.py") for key in missing} == {}


def test_no_key_is_unused(asked):
    assert catalogue().entries.keys() - {*asked, *built_keys(), "language.name"} == set()
