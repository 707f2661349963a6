"""The static site's page for an address that has nothing."""

from playwright.sync_api import expect

from tests.site.hosting import FileHost
from torreon.site.pages import write_pages

MEANT = {
    "/new/towers?supply=10": "/#/new/towers?supply=10",
    "/%23/new/towers": "/#/new/towers",
    "/index.htm#/learn": "/#/learn",
    "/no/such/page/": "/#/no/such/page",
}


def test_a_wrong_address_leads_to_the_site_under_any_path(browser, tmp_path):
    write_pages(tmp_path)
    (tmp_path / "index.html").write_text("The site")
    with FileHost(tmp_path) as host, browser.new_page() as page:
        for wrong, meant in MEANT.items():
            page.goto(host.url + wrong, wait_until="commit")
            expect(page).to_have_url(host.url + meant)
            page.wait_for_load_state()
        page.goto(host.url.removesuffix("/torreon"))
        expect(page.locator("[lang=es]")).to_contain_text("ninguna página")
