import re

import pytest

import torreon.language
from torreon.cli import main
from torreon.language import LANGUAGES, catalogue, match_language
from torreon.language.po import CatalogueError

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=n%3;\\n"\n'
DICE = 'msgid "towers.dice"\nmsgid_plural "towers.dice"\n'


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setattr(torreon.language, "__path__", [*torreon.language.__path__, str(tmp_path)])

    def add_file(name, text):
        path = tmp_path / "catalogues" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="surrogateescape"))

    return add_file


def test_another_folder_adds_words_to_a_language(add):
    add("en/pig.po", 'msgid "pig.name"\r\nmsgstr "P"\r\n\t"i\\tg"\r\n')
    assert [catalogue(code)("pig.name") for code in ("en", "es")] == ["Pi\tg", "Pi\tg"]


def test_a_region_may_have_a_folder_and_a_nameless_language_goes_by_its_code(add):
    add("es_MX/empty.po", "")
    assert LANGUAGES["es_MX"] == "es_MX"
    names = ("es-mx", "es_MX.UTF-8", "es_AR", "est")
    assert [match_language(name) for name in names] == ["es_MX", "es_MX", "es", None]


def test_an_obsolete_entry_does_not_pass_on_its_fuzziness(add):
    add("qaa/a.po", '#, fuzzy\n#~ msgid "a"\n#~ msgstr "b"\n\nmsgid "bot.easy"\nmsgstr "Zed"')
    assert catalogue("qaa")("bot.easy") == "Zed"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('msgid "seat"\nmsgstr "open', 2, "in quotes"),
        ('msgid "seat"\nmsgstr "a "b" c"', 2, "in quotes"),
        ('msgid "seat"\nmsgtsr "a"', 2, "a keyword"),
        ('msgid "seat"\nmsgstr "\\q"', 2, "escape \\q"),
        ('msgid "seat"\nmsgstr "\udcf1"', 2, "not UTF-8"),
        ('\n"stray"', 2, "out of place"),
        ('msgid "seat"\nmsgid "name"\nmsgstr "a"', 2, "out of place"),
        ('\n\nmsgid "seat"', 3, "no msgstr"),
        ('msgid "seat"\nmsgstr "a"\nmsgid "seat"\nmsgstr "b"', 3, "twice"),
        ('\nmsgid "seat"\nmsgstr "{numbr}"', 2, "no gap {numbr}"),
        (f'{HEADER}{DICE}msgstr[0] "a"\nmsgstr[1] "b"', 3, "3 forms"),
        (f'{HEADER}{DICE}msgstr[1] "a"', 5, "out of place"),
        (HEADER.replace("n%3", "n%4"), 1, "Plural-Forms"),
        (HEADER + HEADER.replace("3", "2"), 3, "differs"),
    ],
)
def test_a_broken_file_names_its_line(add, text, line, cause):
    add("qaa/broken.po", text)
    with pytest.raises(CatalogueError, match=rf"broken\.po:{line}: .*{re.escape(cause)}"):
        catalogue("qaa")


def test_a_command_tells_of_a_broken_file_in_one_line(add, capsys):
    add("qaa/broken.po", "\nnonsense")
    assert main(["--help", "--lang", "qaa"]) == 1
    assert re.fullmatch(r".*broken\.po:2: .*\n", capsys.readouterr().err)
