import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import pofile

import torreon
from torreon.games import GAMES
from torreon.language import LANGUAGES, Message, catalogue, printable, seat_name, user_language
from torreon.language.po import read_po

SOURCE = Path(torreon.__file__).parent
CATALOGUES = SOURCE / "language" / "catalogues"


def gaps(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def test_both_languages_have_the_same_keys_and_gaps():
    english, spanish = (catalogue(language).entries for language in LANGUAGES)
    assert english.keys() == spanish.keys()
    assert [key for key in english if gaps(english[key]) != gaps(spanish[key])] == []
    assert all(form for forms in [*english.values(), *spanish.values()] for form in forms)


@pytest.mark.parametrize("language", LANGUAGES)
def test_babel_reads_the_same_words_and_no_key_is_in_two_files(language):
    keys = []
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
        keys += theirs
    assert len(keys) == len(set(keys))


def test_every_key_spelled_out_in_the_source_is_in_the_catalogue():
    used = {
        key
        for pattern, call in (("*.py", "Message"), ("*.js", "t"))
        for path in SOURCE.rglob(pattern)
        for key in re.findall(rf'\b{call}\(\s*"([\w.-]+)"', path.read_text(encoding="utf-8"))
    }
    assert len(used) > 200
    assert used - catalogue("en").entries.keys() == set()


def test_every_setting_and_preset_has_a_name_and_help():
    for name, kind in GAMES.items():
        keys = [f"{name}.setting.{setting.name}" for setting in kind.declared]
        keys += [f"{name}.preset.{preset}" for preset in kind.presets]
        assert {*keys, *(f"{key}.help" for key in keys)} <= catalogue("en").entries.keys()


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
