import pytest
from playwright.sync_api import sync_playwright

from tests.support.server import Server
from tests.web.visitor import PHONE, Visitor, launch_options


@pytest.fixture(scope="package")
def playwright():
    # Playwright keeps an event loop running, which tests elsewhere must not find.
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    options = launch_options(playwright)
    if options is None:
        pytest.skip("Chromium is not installed")
    chromium = playwright.chromium.launch(**options)
    yield chromium
    chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens the site in a browser of its own. Any error in a page's console fails the test."""
    visitors = []

    def open_site(path="/", size=PHONE, url=None, **options):
        visitors.append(Visitor(browser, url or server.url, size, **options))
        return visitors[-1].go(path)

    yield open_site
    for visitor in visitors:
        visitor.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []
