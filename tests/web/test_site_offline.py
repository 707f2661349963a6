"""The static site with no host, across restarts and updates, and with a store that fails."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.hosting import FileHost, built_site, set_tagline
from tests.web.site_visitor import SiteVisitor, site_launch
from tests.web.site_without_python import expect_tagline, relaunch
from tests.web.visitor import PHONE
from torreon.records import record_from_json, verify
from torreon.site.pages import seal

REAL_DICE = {"game": "three-towers", "seats": ["human", "human"], "dice": "real"}
LISTED_FOR_LATER = "Object.keys(localStorage).filter((key) => key.includes(':table.'))"
NOTE_PROGRESS = """new MutationObserver(() => {
  const bar = document.querySelector(".starting progress");
  if (bar) (window.shares ??= new Set()).add(bar.position);
}).observe(document, { subtree: true, attributeFilter: ["value"] })"""
FAIL_ONE_WRITE = """() => {
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function () {
    IDBObjectStore.prototype.add = add;
    this.transaction.abort();
  };
}"""
LOSE_ONE_BROADCAST = """() => {
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = () => {
    BroadcastChannel.prototype.postMessage = postMessage;
  };
}"""
FORBID_STORAGE = """{
  const denied = { get() { throw new DOMException("Access is denied", "SecurityError"); } };
  Object.defineProperties(window, { localStorage: denied, indexedDB: denied });
  Object.defineProperties(navigator, { serviceWorker: denied });
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**site_launch(playwright)) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


@contextmanager
def watched(visitor):
    try:
        yield visitor
    finally:
        visitor.context.close()
    assert visitor.problems == []


def exported_steps(visitor):
    with visitor.page.expect_download() as download:
        visitor.page.locator(".unsaved").get_by_role("button", name="Export").click()
    return json.loads(Path(download.value.path()).read_bytes())["steps"]


def test_after_one_visit_both_games_finish_with_no_host(playwright, site, tmp_path):
    def start_browser():
        return watched(SiteVisitor.with_profile(playwright, tmp_path, host.url))

    with FileHost(site) as host, start_browser() as visitor:
        visitor.go("/").wait_until_on_device()
        tools = visitor.context.new_cdp_session(visitor.page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        tools.send("Network.clearBrowserCache")
        visitor.sit(game="three-towers", rules={"towers": 1}, seats=["human", "hard"])
        visitor.tap_next()
        begun = visitor.record()["steps"]
    assert [path for path in host.asked if path.endswith(".pdf")] == []

    with start_browser() as visitor:
        visitor.go("/").page.get_by_role("link", name="The Three Towers").click()
        visitor.play_to_the_end()
        finished = visitor.record()
        assert begun == finished["steps"][: len(begun)] != []
        assert verify(record_from_json(finished)) > 0

        visitor.sit(
            game="towers", rules={"towers": 1, "markers": 2}, seats=["human", "hard"]
        ).play_to_the_end()
        assert visitor.record()["result"]["reason"] == "won"

        visitor.go("/new/towers").button("Print a set").click()
        visitor.page.locator("dialog .primary").click()
        expect(visitor.page.locator("dialog")).to_contain_text("not on this device yet")


def test_a_game_survives_a_full_store_a_second_tab_and_an_update(browser, site, tmp_path):
    """One story, because each visit has to start Python."""
    copy = shutil.copytree(site, tmp_path / "site")
    with FileHost(copy) as host, watched(SiteVisitor(browser, host.url, PHONE)) as one:
        one.go("/").wait_until_on_device()
        begin_with_a_full_store(one)
        table = one.table_id
        other = one.new_tab().go(f"/table/{table}")
        other.button("Face 3").click()
        one.wait_for_version(4)
        race_for_a_plot(one, other)

        host.asked.clear()
        publish_in_two_halves(copy, one)
        assert set(host.asked) == {"/", "/service-worker.js", "/data/words/en.json"}
        one.go("/").page.wait_for_selector(".home")
        other.button("Face 1").click()
        other.wait_for_version(6)
        expect(one.page.locator(".masthead p")).not_to_have_text("A newer tagline")

        other.page.close()
        expect_tagline(relaunch(one), "A newer tagline")
        one.page.get_by_role("link", name="The Three Towers").click()
        one.page.wait_for_selector(".stage[data-version='6']")
        assert len(one.page.evaluate("caches.keys()")) == 1
        diverge_from_another_tab(one)
        remove_in_another_tab(one)


def begin_with_a_full_store(visitor):
    tools = visitor.context.new_cdp_session(visitor.page)
    origin = {"origin": visitor.page.evaluate("origin")}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    visitor.sit(**REAL_DICE).button("Face 2").click()
    visitor.wait_for_version(2)
    expect(visitor.page.locator(".unsaved")).to_contain_text("not being saved")
    assert exported_steps(visitor) == ["roll 2"]
    assert visitor.page.evaluate(LISTED_FOR_LATER) == []

    tools.send("Storage.overrideQuotaForOrigin", origin)
    visitor.button("Pass").click()
    expect(visitor.page.locator(".unsaved")).to_be_empty()
    assert [row["version"] for row in visitor.stored_rows()] == [1, 2, 3]
    [listed] = visitor.page.evaluate(LISTED_FOR_LATER)
    assert listed.endswith(visitor.table_id)


def race_for_a_plot(one, other):
    """Both tabs answer the same roll, and the second has not heard of the first."""
    one.page.evaluate(LOSE_ONE_BROADCAST)
    one.place("2a").click()
    one.wait_for_version(5)
    other.place("2b").click()
    other.wait_for_version(5)
    assert other.record()["steps"] == ["roll 2", "pass", "roll 3", "build 2a"]
    assert [row["version"] for row in one.stored_rows()] == [1, 2, 3, 4, 5]


def publish_in_two_halves(site, visitor):
    """The new service worker reaches the host before the file that it lists."""
    words = site / "data" / "words" / "en.json"
    old = words.read_bytes()
    set_tagline(site, "A newer tagline")
    seal(site)
    words.write_bytes(old)
    assert not visitor.fetch_update()
    set_tagline(site, "A newer tagline")
    assert visitor.fetch_update()


def diverge_from_another_tab(visitor):
    """This tab fails to save a step, and another tab saves a different one in its place."""
    visitor.page.evaluate(FAIL_ONE_WRITE)
    visitor.place("1a").click()
    visitor.wait_for_version(7)
    theirs = {"type": "played", "steps": ["pass"], "holder": "device"}
    row = {"format": 1, "table": visitor.table_id, "version": 7, "event": theirs}
    rows = visitor.stored_rows([row])
    visitor.button("Face 2").click()
    visitor.wait_for_version(8)
    assert exported_steps(visitor)[-2:] == ["build 1a", "roll 2"]
    assert visitor.stored_rows() == rows


def remove_in_another_tab(visitor):
    other = visitor.new_tab().go("/")
    other.page.locator(".saved").get_by_role("button").click()
    other.page.locator("dialog .primary").click()
    expect(visitor.page.locator(".connection")).to_contain_text("removed from this device")
    visitor.page.locator(".place[data-legal]").first.dispatch_event("click")
    expect(visitor.page.locator(".toast")).to_contain_text("removed from this device")
    assert visitor.stored_rows() == []
    assert visitor.page.evaluate(LISTED_FOR_LATER) == []


def test_play_goes_on_after_a_failed_start_and_with_storage_forbidden(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("*.wasm"))
    with FileHost(copy) as host, watched(SiteVisitor(browser, host.url, PHONE)) as visitor:
        visitor.context.add_init_script(FORBID_STORAGE)
        # The home page is drawn without Python, which cannot start yet.
        visitor.go("/").play("three-towers")
        expect(visitor.page.get_by_role("alert")).to_contain_text("could not start")

        shutil.copy(site / "pyodide" / "pyodide.asm.wasm", copy / "pyodide")
        visitor.page.evaluate(NOTE_PROGRESS)
        visitor.sit(**REAL_DICE).button("Face 2").click()
        visitor.wait_for_version(2)
        assert exported_steps(visitor) == ["roll 2"]
        shares = sorted(visitor.page.evaluate("[...shares]"))
        assert shares[0] < 0.5 < shares[-2] < shares[-1] == 1
