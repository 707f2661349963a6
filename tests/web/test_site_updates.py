"""When a new release of the static site takes over. These visits need no Python."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.site.hosting import FileHost, built_site, set_tagline
from tests.web.site_visitor import SiteVisitor, site_launch
from tests.web.visitor import PATIENCE_MS, PHONE
from torreon.site.release import seal

AWAY_FROM_HOME = "/new/towers"
KIT = "kits/towers-short-a4-en-black.pdf"
SERVED_TAGLINE = "async () => (await (await fetch('api/words/en.json')).json())['web.tagline'][0]"
LOCK_MODES = """async () => {
  const { held, pending } = await navigator.locks.query();
  return [held, pending].map((locks) => locks.map(({ mode }) => mode).join());
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**site_launch(playwright)) as chromium:
        yield chromium


@pytest.fixture
def host(tmp_path_factory, tmp_path):
    without_python = shutil.ignore_patterns("pyodide", "torreon.zip")
    site = shutil.copytree(built_site(tmp_path_factory), tmp_path / "site", ignore=without_python)
    (site / "js" / "offline" / "python-worker.js").write_text("postMessage({ failure: 'absent' })")
    set_tagline(site, "First")
    seal(site)
    with FileHost(site) as host:
        yield host


@pytest.fixture
def visitor(browser, host):
    visitor = SiteVisitor(browser, host.url, PHONE)
    visitor.go("/").wait_until_on_device()
    yield visitor
    visitor.context.close()
    assert visitor.problems == []


def publish(host, tagline, visitor):
    worker = host.folder / "service-worker.js"
    # HTTP dates count whole seconds: two releases in one second would be "not modified".
    later = max(worker.stat().st_mtime, time.time()) + 1
    set_tagline(host.folder, tagline)
    seal(host.folder)
    os.utime(worker, (later, later))
    assert visitor.fetch_update()


def expect_tagline(visitor, tagline):
    expect(visitor.page.locator(".masthead p")).to_have_text(tagline)


def wait_for_locks(visitor, *, held, pending):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (modes := visitor.page.evaluate(LOCK_MODES)) != [held, pending]:
        assert time.monotonic() < deadline, modes


def test_an_update_does_not_wait_for_the_old_service_worker_to_be_idle(host, visitor):
    host.stall(f"/{KIT}")
    visitor.go(AWAY_FROM_HOME).page.evaluate("(kit) => void fetch(kit).catch(() => {})", KIT)
    publish(host, "Second", visitor)
    assert f"/{KIT}" in host.asked
    visitor.page.evaluate("location.hash = '/'")
    expect_tagline(visitor, "Second")


def test_an_update_waits_until_the_last_busy_tab_is_closed(host, visitor):
    first = visitor.new_tab().go(AWAY_FROM_HOME)
    publish(host, "Second", first)
    wait_for_locks(visitor, held="shared", pending="exclusive")
    second = visitor.new_tab().go(AWAY_FROM_HOME)
    wait_for_locks(visitor, held="shared", pending="exclusive,shared")

    first.page.close()
    wait_for_locks(visitor, held="shared", pending="exclusive")
    assert second.page.evaluate(SERVED_TAGLINE) == "First"

    second.page.close()
    expect_tagline(visitor, "Second")


def test_the_release_published_last_is_taken_even_if_it_is_an_earlier_one(host, visitor):
    visitor.go(AWAY_FROM_HOME)
    publish(host, "Withdrawn", visitor)
    publish(host, "First", visitor)
    assert len(visitor.page.evaluate("caches.keys()")) == 1
    assert visitor.page.evaluate(SERVED_TAGLINE) == "First"

    for taglines in (["Passed over", "Second"], ["First"]):
        visitor.go(AWAY_FROM_HOME)
        for tagline in taglines:
            publish(host, tagline, visitor)
        visitor.page.evaluate("location.hash = '/'")
        expect_tagline(visitor, taglines[-1])
