"""When a new release of the static site takes over. These visits need no Python."""

import hashlib
import json
import os
from pathlib import Path

from tests.web import site_without_python
from tests.web.site_visitor import SiteVisitor
from tests.web.site_without_python import expect_tagline, publish, relaunch
from tests.web.visitor import PHONE

host, visitor = site_without_python.host, site_without_python.visitor

FIXTURES = Path(__file__).parent / "fixtures"
# This is how the first release's page installed its worker, and kept a kit.
INSTALL = """async () => {
  await navigator.serviceWorker.register("service-worker.js");
  const { scope } = await navigator.serviceWorker.ready;
  const kits = await caches.open(`torreon.kits ${scope}`);
  await kits.put(`${scope}kits/earlier.pdf?1234`, new Response("%PDF-earlier"));
}"""
KEPT_KIT = "async () => (await pageModule('offline/kits.js').kitNamed('earlier')).text()"


def test_an_update_waits_for_the_next_launch(host, visitor):
    publish(host, "Second", visitor)
    visitor.page.reload()
    expect_tagline(visitor, "First")
    expect_tagline(relaunch(visitor), "Second")
    visitor.wait_until_on_device()
    assert len(visitor.page.evaluate("caches.keys()")) == 1


def test_the_release_published_last_is_taken_even_if_it_is_an_earlier_one(host, visitor):
    for taglines in (["Withdrawn", "First"], ["Passed over", "Second"], ["First"]):
        for tagline in taglines:
            publish(host, tagline, visitor)
        expect_tagline(relaunch(visitor), taglines[-1])


def write_first_release(folder):
    """Its own service worker, around a page with nothing in it."""
    folder.mkdir()
    (folder / "index.html").write_text("<h1>first-release</h1>")
    (folder / "manifest.json").write_text("{}")
    files = {"manifest.json": hashlib.sha256(b"{}").hexdigest()}
    release = json.dumps({"name": "first-release", "files": files})
    program = (FIXTURES / "service-worker-1.js").read_text(encoding="utf-8")
    (folder / "service-worker.js").write_text(f"const RELEASE = {release};\n{program}", "utf-8")
    for file in folder.iterdir():
        os.utime(file, (1e9, 1e9))  # So old a file stays fresh in the browser's own cache.
    return folder


def test_a_copy_of_the_first_release_updates_and_keeps_its_games_and_kits(browser, host, tmp_path):
    today, host.folder = host.folder, write_first_release(tmp_path / "first")
    saved = json.loads((FIXTURES / "site-store-1.json").read_bytes())["rows"]
    visitor = SiteVisitor(browser, host.url, PHONE)
    with visitor.context:
        visitor.go("/").page.evaluate(INSTALL)
        rows = visitor.stored_rows(saved)
        visitor.page.reload()

        host.folder = today
        assert visitor.fetch_update()
        host.folder = tmp_path / "unreachable"
        expect_tagline(relaunch(visitor), "First")
        visitor.wait_until_on_device()
        assert visitor.stored_rows() == rows
        assert visitor.page.evaluate(KEPT_KIT) == "%PDF-earlier"
        assert not any("first-release" in name for name in visitor.page.evaluate("caches.keys()"))
