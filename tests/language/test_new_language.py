"""A language that is added as a folder reaches every face. `tests/web` has the browser's part."""

import json

import pytest

import torreon
import torreon.language
from tests.kit.reading import printed
from tests.language.made_up import CODE, ROOT, SAYINGS
from torreon.cli import main
from torreon.language import LANGUAGES, catalogue, user_language
from torreon.server.routes.lab import Question
from torreon.site.build import kit_orders
from torreon.site.pages import write_pages


@pytest.fixture(autouse=True)
def _added(monkeypatch):
    monkeypatch.setattr(torreon.language, "__path__", [*torreon.language.__path__, str(ROOT)])


@pytest.mark.parametrize(("message", "text"), SAYINGS)
def test_it_says_what_it_has_and_the_rest_in_english(message, text):
    assert catalogue(CODE).say(message) == text


def test_it_names_itself_and_the_locale_picks_it(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "qaa_ZZ.UTF-8:es")
    assert LANGUAGES[user_language()] == "Zorbish"


def test_the_help_offers_and_speaks_it(capsys):
    main(["--help", "--lang", CODE])
    shown = capsys.readouterr().out
    assert f"|{CODE}" in shown
    assert "Zorders:" in shown


def test_the_kit_is_printed_in_it():
    text = printed(torreon.load("towers"), language=CODE).text()
    assert "Zorbs" in text
    assert "%78" in text


def test_the_lab_takes_it():
    assert Question(game="towers", lang=CODE).lang == CODE


def test_the_static_site_carries_it(tmp_path):
    write_pages(tmp_path)
    assert json.loads((tmp_path / "data/games.json").read_bytes())["languages"][CODE] == "Zorbish"
    words = json.loads((tmp_path / f"data/words/{CODE}.json").read_bytes())
    assert (words["towers.name"], words["bot.easy"]) == (["Zorbs"], ["Easy bot"])
    assert f"towers-short-a4-{CODE}-black.pdf" in kit_orders()
