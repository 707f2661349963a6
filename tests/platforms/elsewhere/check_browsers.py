"""WebKit and Firefox finish both games, at a server and on the static site with its host gone."""

import json

import pytest

from tests.platforms.elsewhere.browsers import Firefox, WebKit
from tests.platforms.elsewhere.tools import KEPT
from tests.site.hosting import FileHost, built_site
from tests.support.server import Server, wait_for
from tests.web.visitor import NEXT_TAPS

GAMES = {
    "three-towers": {"towers": 2},
    "towers": {"towers": 2, "markers": 4, "supply": 6},
}

_SIT = """(async (opening) => {
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  localStorage["torreon.pace"] = '"instant"';
  const { openTable } = await import(new URL("js/table/open-table.js", location.href));
  await openTable(opening);
})"""
_TAP = """((selectors) => {
  if (document.querySelector(".prompt[data-tone=ending]")) return "over";
  if (!document.querySelector(".stage[data-turn=true]")) return null;
  const found = selectors.map((each) => document.querySelectorAll(each)).find((all) => all.length);
  const target = found?.[Math.floor(Math.random() * found.length)];
  target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return target ? "tapped" : null;
})"""
_WIDEST_BANNER = """Math.max(
  ...[...document.querySelectorAll(".banner")].map((each) => each.getBoundingClientRect().width)
)"""


@pytest.fixture(params=[WebKit, Firefox])
def browser(request, tmp_path_factory):
    with request.param.started(tmp_path_factory.mktemp("browser")) as running:
        yield running


def open_home(browser, url):
    browser.open("about:blank")
    browser.open(f"{url}/#/")
    wait_for(lambda: browser.evaluate("!!document.querySelector('.home')"), "the home page")
    assert browser.evaluate("document.getElementById('old-browser').offsetHeight") == 0


def finish_both_games(browser, url, where):
    for game, rules in GAMES.items():
        open_home(browser, url)
        opening = {"game": game, "rules": rules, "seats": ["human", "easy"]}
        browser.evaluate(f"{_SIT}({json.dumps(opening)})")
        tap = f"{_TAP}({json.dumps(NEXT_TAPS)})"
        while wait_for(lambda tap=tap: browser.evaluate(tap), "a turn") != "over":
            pass
        assert browser.evaluate("problems.join()") == ""
        assert browser.evaluate(_WIDEST_BANNER) < 100
        KEPT.mkdir(parents=True, exist_ok=True)
        (KEPT / f"{type(browser).__name__}-{where}-{game}.png").write_bytes(browser.picture())


def test_at_a_server(browser, tmp_path):
    with Server(tmp_path) as server:
        finish_both_games(browser, server.url, "server")


def test_on_the_static_site_with_no_network(browser, tmp_path_factory):
    with FileHost(built_site(tmp_path_factory)) as host:
        open_home(browser, host.url)
        copied = "navigator.serviceWorker.getRegistration().then((one) => one?.active?.state)"
        wait_for(lambda: browser.evaluate(copied) == "activated", "the offline copy")
    finish_both_games(browser, host.url, "site")
