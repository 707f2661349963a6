"""What the static site says of its offline copy is true. These visits need no Python."""

import time

import pytest
from playwright.sync_api import expect

from tests.web import site_without_python
from tests.web.site_visitor import SiteVisitor
from tests.web.site_without_python import expect_tagline, publish, relaunch
from tests.web.visitor import PATIENCE_MS, PHONE

host, visitor = site_without_python.host, site_without_python.visitor

KIT = "towers-short-a4-en-black"
OTHER_KIT = "towers-short-a4-es-black"
NO_KIT = "site.error.kit"
ASK_FOR_KIT = """async (name) => {
  const { kitNamed } = pageModule("offline/kits.js");
  window.kit = undefined;
  kitNamed(name).then((pdf) => pdf.size, (error) => error.reason.key).then((end) => (kit = end));
}"""
DELETE_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
DELETE_ONE_FILE = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return cache.delete("manifest.json", { ignoreSearch: true });
}"""


def kit_size(visitor, name):
    visitor.page.evaluate(ASK_FOR_KIT, name)
    return visitor.page.wait_for_function("() => window.kit").json_value()


def size_on(host, name):
    return (host.folder / "kits" / f"{name}.pdf").stat().st_size


def hurry_until(visitor, condition, step_ms=5000):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline
        visitor.page.clock.fast_forward(step_ms)


def test_a_host_that_never_answers_keeps_nobody_waiting(host, visitor):
    page = visitor.page
    host.stall()
    page.clock.install()
    page.reload()
    visitor.wait_until_on_device()

    page.evaluate(ASK_FOR_KIT, KIT)
    hurry_until(visitor, lambda: page.evaluate("window.kit"))
    assert page.evaluate("window.kit") == NO_KIT

    page.evaluate(DELETE_CACHES)
    visitor.unfold().button("Play offline").click()
    hurry_until(visitor, page.get_by_text("could not be copied").is_visible)


def test_a_damaged_copy_is_repaired_or_owned_up_to(host, visitor):
    for damage in (DELETE_ONE_FILE, DELETE_CACHES):
        assert visitor.page.evaluate(damage)
        visitor.wait_until_on_device()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    away = host.folder.rename(host.folder.with_name("away"))
    visitor.page.reload()
    expect_tagline(visitor, "First")

    assert visitor.page.evaluate(DELETE_ONE_FILE)
    visitor.unfold().button("Play offline").click()
    expect(visitor.page.locator("dialog")).to_contain_text("could not be copied")
    visitor.button("Close").click()

    away.rename(host.folder)
    publish(host, "Second", visitor)
    expect_tagline(relaunch(visitor), "Second")


@pytest.mark.parametrize("lost", ["service-worker.js", "icons/192.png"])
def test_a_failed_copy_is_reported_and_tried_again(browser, host, lost):
    held_back = (host.folder / lost).rename(host.folder.with_name("held-back"))
    visitor = SiteVisitor(browser, host.url, PHONE)
    with visitor.context:
        page = visitor.page
        page.clock.install()
        visitor.go("/")
        hurry_until(visitor, page.get_by_text("could not be copied").is_visible, step_ms=2000)
        assert host.asked.count(f"/{lost}") >= 4
        held_back.rename(host.folder / lost)
        page.evaluate("dispatchEvent(new Event('online'))")
        hurry_until(visitor, lambda: page.evaluate("pageModule('offline/copy.js').copyIsWhole()"))


def test_a_kit_is_kept_whenever_it_was_fetched_and_a_page_is_no_kit(browser, host):
    worker = host.folder / "service-worker.js"
    held_back = worker.rename(host.folder.with_name("held-back"))
    visitor = SiteVisitor(browser, host.url, PHONE)
    with visitor.context:
        sizes = {name: size_on(host, name) for name in (KIT, OTHER_KIT)}
        assert kit_size(visitor.go("/"), KIT) == sizes[KIT]
        held_back.rename(worker)
        visitor.wait_until_on_device()

        publish(host, "Second", visitor)
        assert kit_size(visitor, OTHER_KIT) == sizes[OTHER_KIT]
        expect_tagline(relaunch(visitor), "Second")

        visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
        for kit in (host.folder / "kits").iterdir():
            kit.write_text("<!doctype html><h1>Sign in to the hotel's network</h1>")
        assert {name: kit_size(visitor, name) for name in sizes} == sizes
        assert kit_size(visitor, "towers-short-a4-en-colour") == NO_KIT
