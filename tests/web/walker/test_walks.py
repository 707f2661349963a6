"""The short walks. `make walk` takes long ones."""

from tests.site.hosting import FileHost, built_site
from tests.web.walker.browser import WalkingVisitor
from tests.web.walker.walk import Walk


def walked(browser, host, seed, presses, screenshots):
    with WalkingVisitor(browser, host) as visitor:
        walk = Walk(visitor, seed, screenshots).go(presses)
    assert not walk.findings, walk.report()
    return walk


def test_a_walk_on_the_server_finds_no_fault_and_its_seed_repeats_it(browser, seeded, tmp_path):
    first = walked(browser, seeded, 1, 26, tmp_path)
    again = walked(browser, seeded, 1, 8, tmp_path)
    assert again.presses == first.presses[:8]


def test_a_walk_on_the_static_site_finds_no_fault(browser, tmp_path_factory, tmp_path):
    with FileHost(built_site(tmp_path_factory)) as host:
        walked(browser, host, 2, 8, tmp_path)
