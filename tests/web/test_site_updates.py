"""When a new release of the static site takes over. These visits need no Python."""

from tests.web import site_without_python
from tests.web.site_without_python import expect_tagline, publish, relaunch

host, visitor = site_without_python.host, site_without_python.visitor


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
