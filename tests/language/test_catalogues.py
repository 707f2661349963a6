from pathlib import Path

import pytest
from babel.messages import pofile

import torreon
from torreon.language import LANGUAGES, Message, catalogue, printable, seat_name, user_language
from torreon.language.folders import PLACEHOLDER
from torreon.language.po import read_po

SOURCE = Path(torreon.__file__).parent
CATALOGUES = SOURCE / "language" / "catalogues"


def gaps(forms):
    return set(PLACEHOLDER.findall("".join(forms)))


def test_the_spanish_is_whole_and_fills_every_gap():
    """A further language may be partial."""
    english, spanish = catalogue("en").entries, catalogue("es").entries
    assert catalogue("es").untranslated == set()
    differing = {key for key in english if gaps(english[key]) != gaps(spanish[key])}
    assert differing == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_has_a_key_that_the_english_lacks(language):
    assert catalogue(language).entries.keys() == catalogue("en").entries.keys()


@pytest.mark.parametrize("language", ["en", "es"])
def test_babel_reads_the_same_words(language):
    for path in (CATALOGUES / language).glob("*.po"):
        with path.open("rb") as file:
            messages = [one for one in pofile.read_po(file, abort_invalid=True) if one.id]
        theirs = {
            one.id[0] if one.pluralizable else one.id: (
                list(one.string) if one.pluralizable else [one.string]
            )
            for one in messages
        }
        ours = {entry.key: entry.forms for entry in read_po(path.read_bytes(), path.name)}
        assert {key: forms for key, forms in ours.items() if key} == theirs


def test_a_name_is_never_read_as_a_gap():
    message = Message("result.won", who=seat_name(1))
    assert catalogue("es").say(message, ["{who} %s"]) == "¡Gana {who} %s!"
    assert catalogue("en").say(message) == "Seat 1 wins!"


def test_count_picks_the_plural():
    assert [catalogue("es")("towers.dice", count=count) for count in (1, 2)] == [
        "1 dado",
        "2 dados",
    ]


def test_printable_keeps_any_script_and_disarms_controls():
    assert printable("李 ñ مريم 👩‍👧") == "李 ñ مريم 👩‍👧"
    assert printable("\x1b[0m\u202e\ud800") == r"\x1b[0m\u202e\ud800"


@pytest.mark.parametrize(
    ("wanted", "spoken"), [("es_ES.UTF-8", "es"), ("eu:es", "es"), ("fr", "en")]
)
def test_the_locale_picks_the_language(monkeypatch, wanted, spoken):
    monkeypatch.setenv("LANGUAGE", wanted)
    assert user_language() == spoken
