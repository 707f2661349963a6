"""The page withholds estimates that are too rough."""

from playwright.sync_api import expect

import torreon
from tests.coach.games import recorded


def test_a_crowds_chances_are_withheld_in_the_hint_and_the_review(visit):
    start = "8,1,1/8,1,1/8,1,1 1 choose"
    rules = {"players": 3, "dice": 5, "defence": 1}
    visitor = visit().sit(game="towers", rules=rules, seats=["human"] * 3, start=start)
    page = visitor.page
    visitor.button("Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("Too rough")
    expect(page.locator(".coach-hint")).not_to_contain_text("≈")

    start = "8,1,1/8,1,1/8,1,1 1 attack:5:2a"
    visitor.sit(game="towers", rules=rules, seats=["human"] * 3, start=start)
    visitor.button("Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("too rough to show")

    game = torreon.load("towers", **rules)
    record = recorded(game, "3,0,0/1,0,0/0,0,0 1 choose", "reinforce 5")
    script = "async (text) => pageModule('features/coach/review-page.js')"
    page.evaluate(f"{script}.reviewFile(new File([text], 'a'))", record.to_bytes().decode())
    expect(page.locator(".coach-findings")).to_contain_text("to tell luck from skill")
    expect(page.locator(".coach-mark")).to_have_text("Very bad")
    expect(page.locator("main")).not_to_contain_text("≈")
    expect(page.locator(".coach-graph, .coach-ledger")).to_have_count(0)
