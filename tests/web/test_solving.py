from playwright.sync_api import expect

from tests.solutions.processes import held_solver
from tests.support.client import open_table
from tests.support.server import Server, wait_for


def test_choosing_perfect_shows_the_solve_and_then_the_table(visit, tmp_path):
    with Server(tmp_path) as server:
        visitor = visit("/new/towers", url=server.url)
        page, dialog = visitor.page, visitor.page.locator("dialog")
        start, card = visitor.button("Start the game"), page.locator(".solving-card")
        visitor.pick_rival(1, "perfect")
        start.click()
        expect(dialog.get_by_role("alert")).to_contain_text("such as 10")
        visitor.button("Go back").click()

        page.get_by_role("checkbox", name="Short").check()
        start.click()
        with held_solver(server):
            expect(dialog).to_contain_text("seconds left")
            assert visitor.accessibility_faults() == []
            visitor.button("Cancel").click()
            expect(dialog).to_have_count(0)
            assert "/new/towers" in page.url

            # A table that was opened without the form waits at its board.
            table = open_table(server, "towers", ["perfect", "human"], rules={"supply": 10})
            visitor.go(f"/table/{table.id}")
            expect(card.get_by_role("progressbar")).to_be_visible()
            assert visitor.layout_faults() == []

            visitor.go("/new/towers?supply=10")
            start.click()
            expect(dialog.get_by_role("progressbar")).to_be_visible()

        page.wait_for_selector(".stage[data-version]", timeout=120_000)
        expect(dialog).to_have_count(0)
        while visitor.view()["position"].endswith("1 setup:7"):
            visitor.tap_next()
        wait_for(lambda: visitor.view()["position"].endswith("/8,1,1 1 choose"), "perfect's setup")
        expect(card).to_have_count(0)
        page.close()
