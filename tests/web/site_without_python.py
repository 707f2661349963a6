"""The static site with no Python in it, which makes a visit cheap."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.site.hosting import FileHost, built_site, set_tagline
from tests.web.site_visitor import SiteVisitor
from tests.web.visitor import PHONE
from torreon.site.pages import seal

NO_PYTHON = """postMessage({});
const refusal = { status: 503, message: { key: "site.error.start", params: {} } };
onmessage = () => postMessage({ reply: JSON.stringify(refusal) });"""
_UNTIL_UPDATED = """async (site) => {
  const { waiting } = await navigator.serviceWorker.getRegistration(site);
  if (waiting) await new Promise((resolve) => (waiting.onstatechange = resolve));
}"""


@pytest.fixture
def host(tmp_path_factory, tmp_path):
    without_python = shutil.ignore_patterns("pyodide", "torreon.zip")
    site = shutil.copytree(built_site(tmp_path_factory), tmp_path / "site", ignore=without_python)
    (site / "python-worker.js").write_text(NO_PYTHON)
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


def relaunch(visitor):
    """Closes the site's only tab, lets the waiting release start, and opens the site again."""
    visitor.page.close()
    visitor.page = visitor.context.new_page()
    # This address is on the same host but outside the site, so it holds no release in use.
    visitor.page.goto(visitor.url.removesuffix(FileHost.PATH) + "/elsewhere/x.txt")
    visitor.page.evaluate(_UNTIL_UPDATED, f"{visitor.url}/")
    return visitor.go("/")


def expect_tagline(visitor, tagline):
    expect(visitor.page.locator(".masthead p")).to_have_text(tagline)
