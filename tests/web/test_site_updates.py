"""When a new release of the static site takes over. These visits need no Python."""

import time

from tests.web import site_without_python
from tests.web.site_without_python import AWAY_FROM_HOME, expect_tagline, publish
from tests.web.visitor import PATIENCE_MS

host, visitor = site_without_python.host, site_without_python.visitor

KIT = "kits/towers-short-a4-en-black.pdf"
SERVED_TAGLINE = "async () => (await (await fetch('api/words/en.json')).json())['web.tagline'][0]"
PICK_A_FILE = "async () => (await import('./js/home/open-file.js')).openFromFile()"
LOCK_MODES = """async () => {
  const { held, pending } = await navigator.locks.query();
  return [held, pending].map((locks) => locks.map(({ mode }) => mode).join());
}"""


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


def test_an_update_waits_for_a_file_picker_and_for_a_dialog_in_another_tab(host, visitor):
    other = visitor.new_tab().go("/")
    other.unfold().button("Play offline").click()
    with visitor.page.expect_file_chooser():
        visitor.page.evaluate(PICK_A_FILE)
    publish(host, "Second", visitor)
    visitor.new_tab().go("/")
    wait_for_locks(visitor, held="shared,shared", pending="exclusive")

    other.page.close()
    wait_for_locks(visitor, held="shared", pending="exclusive")
    assert visitor.page.evaluate(SERVED_TAGLINE) == "First"
    visitor.page.locator("input[type=file]").dispatch_event("cancel")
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
