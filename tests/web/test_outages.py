"""Links that a chat program has changed, and a server that is away for a while."""

import pytest
from playwright.sync_api import expect

from tests.support.client import open_table
from tests.support.server import wait_for
from tests.web.friends import join
from tests.web.line import Line

MEANT = {
    "#/table/ab12.": "/table/ab12?",
    "#/table/ab12).": "/table/ab12?",
    "#/table/ab12_": "/table/ab12?",
    "#/table/ab12/%E2%80%9D": "/table/ab12?",
    "#/table/ab12&utm_source=chat": "/table/ab12?",
    "#/claim/ab12/x-y_,": "/claim/ab12/x-y_?",
    "#/new/towers?supply=10?fbclid=x&amp;dice=2).": "/new/towers?supply=10&dice=2",
    "#/new/towers?suply=10&utm_medium=mail": "/new/towers?suply=10",
    "#/analysis/towers?names=%5B%22A%22%5D": "/analysis/towers?names=%5B%22A%22%5D",
    "": "/?",
}
READ = """async (hashes) => {
  const { readAddress } = pageModule("address.js");
  return hashes.map(readAddress).map(({ path, query }) => `${path}?${query}`);
}"""
NOTE_REDRAWS = """() => {
  const stage = document.querySelector(".stage");
  window.redrawn = new Set();
  const observer = new MutationObserver(() => redrawn.add(stage.dataset.version));
  observer.observe(stage, { attributeFilter: ["data-version"] });
}"""


def test_a_changed_link_opens_what_was_meant_even_across_an_outage(visit, server):
    host = open_table(server, seats=["human", "open"], dice="real")
    page = (visitor := visit("/")).page
    assert page.evaluate(READ, list(MEANT)) == list(MEANT.values())

    page.route(f"**/api/tables/{host.id}", lambda route: route.abort(), times=1)
    page.evaluate("window.neverReloaded = true")
    page.goto(f"{server.url}/#/table/{host.id}).")
    expect(visitor.button("Join the game")).to_be_visible()
    assert page.evaluate("window.neverReloaded")

    host.join()
    visitor.wait_for_version(2)
    visitor.wait_for_version(host.do("roll 1; build 1a")["version"])

    visitor.wait_for_version(host.do("pace slow")["version"])
    page.evaluate(NOTE_REDRAWS)
    for _ in range(3):
        host.do("pace slow")
    visitor.wait_for_version(version := host.do("pace fast")["version"])
    assert page.evaluate("[...redrawn]") == [str(version)]


def test_two_tabs_share_one_seat_and_a_refused_request_is_not_made_again(visit, server):
    host = open_table(server, "towers", ["human", "open", "open"])
    with Line(server) as line:
        guest = visit(f"/table/{host.id}", url=line.url)
        older_tab, guest.page = guest.page, guest.context.new_page()
        join(guest.go(f"/table/{host.id}"))
        expect(older_tab.locator("[data-seat='2'] [data-you]")).to_be_visible()
        older_tab.close()
        guest.wait_for_version(host.join("Iker").view()["version"])
        expect(guest.page.locator("[data-presence=here]")).to_have_count(1)

        guest.page.locator(".coach-bulb").click()
        line.go_silent(to_server=False)
        guest.page.locator("dialog .primary").click()
        wait_for(lambda: host.view()["offer"])
        version = host.do("decline")["version"]
        with guest.page.expect_response(f"**/api/tables/{host.id}"):
            line.drop()
            line.restore()
        expect(guest.page.locator(".closed-offer")).to_contain_text("said no")
        guest.button("OK").click()
        assert host.view()["version"] == version


@pytest.mark.parametrize("lost", ["assets/app-*.css", "assets/app-*.js", "data/games.json*"])
def test_a_page_that_lost_one_of_its_files_loads_again(visit, lost):
    page = visit().page
    page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    page.reload()
    page.wait_for_function("() => history.state?.reloadedAt")
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator("#old-browser")).to_be_hidden()
