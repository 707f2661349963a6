"""How the server sends the page's files."""

import re

import pytest

from tests.support.client import http
from tests.web.probe import SOURCE
from torreon.server.requests.pages import FEATURES


def linked_files(server, **headers):
    page = http().get(f"{server.url}/", headers=headers).text
    return re.findall(r'(?:href|src)="((?:assets|data)/.*?)"', page)


def test_every_file_that_the_page_names_is_cached_for_good_and_compressed_on_request(server):
    assert http().get(f"{server.url}/").headers["Cache-Control"] == "no-cache"
    kinds = {".js": "text/javascript", ".css": "text/css", ".json": "application/json"}
    names = linked_files(server)
    assert len(names) == 5
    for name in names:
        packed = http().get(f"{server.url}/{name}", headers={"Accept-Encoding": "gzip, br"})
        plain = http().get(f"{server.url}/{name}", headers={"Accept-Encoding": "identity"})
        assert [each.headers.get("Content-Encoding") for each in (packed, plain)] == ["gzip", None]
        assert packed.content == plain.content
        assert packed.headers["Content-Type"].startswith(kinds[re.search(r"\.\w+", name)[0]])
        assert "immutable" in packed.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("asked", "code"), [("eu, es-MX;q=0.9, en;q=0.8", "es"), ("fr", "en"), ('"><b>,;', "en")]
)
def test_the_page_asks_early_for_the_words_that_the_browser_prefers(server, asked, code):
    assert linked_files(server, **{"Accept-Language": asked})[-1].startswith(f"data/words/{code}.")


def test_a_page_left_open_during_an_upgrade_can_still_change_language(server):
    words = http().get(f"{server.url}/data/words/es.json?v=0123456789ab")
    assert words.json()["towers.name"] == ["Torres"]
    assert words.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["assets/app-GONE.js", "data/words/xx.json", "service-worker.js"])
def test_a_missing_file_is_not_cached(server, path):
    answer = http().get(f"{server.url}/{path}")
    assert (answer.status_code, answer.headers["Cache-Control"]) == (404, "no-store")


def test_the_server_offers_every_feature_but_the_static_sites_own():
    assert {*FEATURES, "offline"} == {folder.name for folder in (SOURCE / "features").iterdir()}
