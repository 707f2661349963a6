"""WebKit and Firefox finish both games, at a server and on the static site with its host gone."""

import json
from urllib.parse import urlencode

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

_NOTE_PROBLEMS = """(() => {
  window.problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  localStorage["torreon.pace"] = '"instant"';
})()"""
_TAP = """((selectors) => {
  if (document.querySelector(".prompt[data-tone=ending]")) return "over";
  if (!document.querySelector(".stage[data-turn=true]")) return null;
  const found = selectors.map((each) => document.querySelectorAll(each)).find((all) => all.length);
  const target = found?.[Math.floor(Math.random() * found.length)];
  target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return target ? "tapped" : null;
})"""
_AT_REST = """document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 5000
)"""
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
    browser.evaluate(_NOTE_PROBLEMS)


def wait_until_shown(browser, selector):
    height = f"document.querySelector({json.dumps(selector)})?.offsetHeight"
    wait_for(lambda: browser.evaluate(height), selector)


def click(browser, selector):
    wait_until_shown(browser, selector)
    browser.evaluate(f"document.querySelector({json.dumps(selector)}).click()")


def look(browser, name):
    """Keeps a picture of a page on which nothing has gone wrong."""
    wait_for(lambda: browser.evaluate(_AT_REST), "the page to come to rest")
    KEPT.mkdir(parents=True, exist_ok=True)
    (KEPT / f"{type(browser).__name__}-{name}.png").write_bytes(browser.picture())
    assert browser.evaluate("problems.join()") == ""
    assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")


def finish_both_games(browser, url, where):
    for game, rules in GAMES.items():
        open_home(browser, url)
        browser.evaluate(f"location.hash = '/new/{game}?{urlencode(rules)}'")
        click(browser, ".setup .start button")
        tap = f"{_TAP}({json.dumps(NEXT_TAPS)})"
        while wait_for(lambda tap=tap: browser.evaluate(tap), "a turn") != "over":
            pass
        look(browser, f"{where}-{game}")
        assert browser.evaluate(_WIDEST_BANNER) < 100


def start_from_the_home_page(browser, url):
    open_home(browser, url)
    look(browser, "home")
    browser.evaluate("location.hash = '/new/three-towers'")
    wait_until_shown(browser, ".setup")
    look(browser, "form")
    browser.evaluate("history.back()")
    click(browser, "[data-game=three-towers] .play")
    wait_until_shown(browser, ".stage[data-turn=true]")
    look(browser, "table")


def test_at_a_server(browser, tmp_path):
    with Server(tmp_path) as server:
        start_from_the_home_page(browser, server.url)
        finish_both_games(browser, server.url, "server")


def test_on_the_static_site_with_no_network(browser, tmp_path_factory):
    with FileHost(built_site(tmp_path_factory)) as host:
        open_home(browser, host.url)
        copied = "navigator.serviceWorker.getRegistration().then((one) => one?.active?.state)"
        wait_for(lambda: browser.evaluate(copied) == "activated", "the offline copy")
    finish_both_games(browser, host.url, "site")
