from playwright.sync_api import expect

from tests.support.client import open_table
from tests.support.server import Server


def choose_perfect(visitor):
    visitor.page.locator(".seat select").nth(1).select_option("perfect")
    visitor.button("Start the game").click()


def test_choosing_perfect_shows_the_solve_and_then_the_table(visit, tmp_path):
    with Server(tmp_path) as server:
        visitor = visit("/new/towers", url=server.url)
        page, dialog = visitor.page, visitor.page.locator("dialog")
        choose_perfect(visitor)
        expect(dialog.get_by_role("alert")).to_contain_text("supply=10")
        visitor.button("Go back").click()

        page.get_by_text("Short", exact=True).click()
        visitor.button("Start the game").click()
        expect(dialog.get_by_role("progressbar")).to_be_visible()
        expect(dialog).to_contain_text("left")
        page.wait_for_selector(".stage[data-version]", timeout=120_000)
        expect(dialog).to_have_count(0)
        visitor.play_to_the_end()
        assert visitor.view()["players"][1]["bot"] == "perfect"

        # The standard game takes long enough to call off, and to find a table waiting for it.
        visitor.go("/new/three-towers")
        visitor.button("Start the game").click()
        expect(dialog.get_by_role("progressbar")).to_be_visible()
        assert visitor.accessibility_faults() == []
        visitor.button("Cancel").click()
        expect(dialog).to_have_count(0)
        assert page.url.endswith("/new/three-towers")

        visitor.go(f"/table/{open_table(server, seats=['perfect', 'human']).id}")
        expect(page.locator(".solving-card").get_by_role("progressbar")).to_be_visible()
        assert visitor.layout_faults() == []
        page.close()
