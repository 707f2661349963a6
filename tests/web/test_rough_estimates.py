"""The page withholds estimates that are too rough."""

from playwright.sync_api import expect


def test_a_crowds_chances_are_withheld_in_the_hint_and_the_review(visit):
    start = "8,1,1/8,1,1/8,1,1 1 choose"
    rules = {"players": 3, "dice": 5, "defence": 1}
    visitor = visit().sit(game="towers", rules=rules, seats=["human"] * 3, start=start)
    page = visitor.page
    visitor.button("Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("Too rough")
    expect(page.locator(".coach-hint")).not_to_contain_text("≈")

    page.goto(f"{page.url}/review")
    expect(page.locator(".coach-findings")).to_contain_text("to tell luck from skill")
    expect(page.locator(".coach-graph, .coach-ledger")).to_have_count(0)
