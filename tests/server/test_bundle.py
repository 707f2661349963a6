"""The page's files as the server joins them."""

import re
import shutil

import pytest

from tests.support.client import http
from torreon.server.bundle.latest import LatestBundle
from torreon.server.bundle.modules import convert
from torreon.server.requests.pages import WEB


def folder_of(server):
    return re.search(r'src="(v/\w+/)first.js"', http().get(f"{server.url}/").text)[1]


def test_a_versioned_file_is_kept_for_good_and_compressed_for_those_who_ask(server):
    address = f"{server.url}/{folder_of(server)}first.js"
    packed = http().get(address, headers={"Accept-Encoding": "gzip, br"})
    plain = http().get(address, headers={"Accept-Encoding": "gzip;q=0, identity"})
    assert [each.headers.get("Content-Encoding") for each in (packed, plain)] == ["gzip", None]
    assert packed.content == plain.content
    assert packed.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in packed.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("asked", "code"), [("eu, es-MX;q=0.9, en;q=0.8", "es"), ("fr", "en"), ('"><b>,;', "en")]
)
def test_the_page_asks_early_for_the_words_that_the_browser_prefers(server, asked, code):
    page = http().get(f"{server.url}/", headers={"Accept-Language": asked}).text
    assert re.findall(r'rel="preload" href="v/\w+/(.*?)"', page) == [f"api/words/{code}.json"]


def test_a_page_from_before_an_upgrade_gets_words_but_no_code(server):
    old = f"{server.url}/v/0123456789ab"
    assert http().get(f"{old}/later.js").status_code == 404
    words = http().get(f"{old}/api/words/es.json")
    assert words.json() == http().get(f"{server.url}/api/words/es").json()
    assert words.headers["Cache-Control"] == "no-store"


def test_an_edit_or_a_new_file_gives_a_new_version_and_nothing_else_does(tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web")
    latest = LatestBundle(web)
    original = latest.refresh()
    assert latest.refresh() is original

    (web / "js" / "added.js").write_text("export const added = 'a new module';")
    assert b"a new module" in latest.refresh().files["later.js"].plain
    with (web / "js" / "main.js").open("a") as main:
        main.write('import "./added.js";\n')
    edited = latest.refresh()
    assert b"a new module" in edited.files["first.js"].plain
    assert edited.version != original.version not in edited.page

    (web / "js" / "added.js").unlink()
    with pytest.raises(ValueError, match=r"js/main\.js imports js/added\.js"):
        latest.refresh()
    shutil.copy(WEB / "js" / "main.js", web / "js")
    assert latest.refresh().version == original.version


def test_the_joined_styles_have_no_import_which_would_be_ignored_there():
    styles = LatestBundle(WEB).refresh().files["css/all.css"].plain
    assert b"#old-browser" in styles
    assert b"@import" not in styles


@pytest.mark.parametrize(
    "statement", ["export let count = 0;", 'export * from "./a.js";', 'import a from "package";']
)
def test_what_the_bundle_cannot_hold_is_named(statement):
    with pytest.raises(
        ValueError, match=re.escape(f"js/b.js: the bundle cannot hold `{statement}")
    ):
        convert("js/b.js", f"// A module.\n{statement}\n")
