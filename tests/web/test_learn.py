import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import DESKTOP, PHONE

# In the guided game there is always one thing to tap, and passing can be it.
NEXT = ("[data-confirm]", "[data-layout]", ".place[data-legal]", "[data-verb]", "[data-move]")


def finish_lesson(visitor, act, after_each_tap=lambda: None):
    page = visitor.page
    for _ in range(60):
        page.wait_for_selector(".stage[data-turn=true], .prompt[data-tone=ending]")
        if page.locator(".prompt[data-tone=ending]").count():
            return
        after_each_tap()
        visitor.act(act)
    raise AssertionError("the lesson did not end")


def tap_next(page):
    next(found for wanted in NEXT if (found := page.query_selector(wanted))).click()


@pytest.mark.parametrize(("game", "locale"), [("three-towers", "es-ES"), ("towers", "en-GB")])
def test_the_guided_game_on_a_phone(visit, game, locale):
    visitor = visit(locale=locale)
    page = visitor.page
    card = page.locator(f"[data-game='{game}']")
    card.get_by_role("button", name=re.compile("Learn to play|Aprender")).click()
    expect(page.locator(".guide")).to_contain_text("Navarrería")
    assert visitor.accessibility_faults() == []

    faults = []
    finish_lesson(visitor, lambda: tap_next(page), lambda: faults.extend(visitor.layout_faults()))
    assert faults + visitor.layout_faults() == []
    expect(visitor.prompt).to_contain_text("Navarrería")
    expect(page.locator("progress")).to_have_js_property("value", 1)

    page.get_by_role("button", name=re.compile("^(Again|Otra vez)$")).click()
    expect(page.locator("progress")).to_have_js_property("value", 0)
    page.get_by_role("button", name=re.compile("^(Skip|Saltar)$")).click()
    expect(page).to_have_url(re.compile(f"#/new/{game}$"))


def test_the_guided_game_by_the_enter_key_alone_leads_to_a_real_one(visit):
    visitor = visit("/learn/three-towers", DESKTOP)
    finish_lesson(visitor, lambda: visitor.page.keyboard.press("Enter"))
    visitor.button("Now play for real").click()
    expect(visitor.page).to_have_url(re.compile("#/table/"))


def test_the_rules_follow_the_settings_in_the_address(visit):
    visitor = visit("/rules/three-towers?preset=d8", PHONE, color_scheme="dark")
    page = visitor.page
    expect(page.get_by_role("heading", name="With an eight, choose one")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Pello Xabier Altadill Izura")
    assert page.locator(".rule").count() == page.locator(".rule figure").count() == 13
    cap = page.locator("[data-rule=cap]")
    before, after = cap.locator(".example-places [role=img]").all()
    expect(before).to_have_attribute("aria-label", re.compile("1, 4, 7"))
    expect(after).to_have_attribute("aria-label", re.compile("1, 4, 8"))
    expect(cap.get_by_role("img", name="Our interpretation")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert visitor.accessibility_faults() == []

    for path, cause in (("/rules/towers?dice=9", "dice"), ("/learn/chess", "chess")):
        expect(visitor.go(path).page.get_by_role("alert")).to_contain_text(cause)


def test_the_rules_open_over_a_game_without_leaving_it(visit):
    visitor = visit().sit(game="towers", rules={"supply": 12}, seats=["human", "human"])
    address, position = visitor.page.url, visitor.view()["position"]
    visitor.place("1a").click()
    visitor.from_menu("Rules")
    rules = visitor.page.locator(".rules-dialog")
    expect(rules).to_contain_text("more than 12 markers")
    expect(rules.locator("[data-rule=example]")).to_contain_text("3 + 5 = 8")
    assert visitor.accessibility_faults() == []
    visitor.page.keyboard.press("Escape")
    expect(rules).to_have_count(0)
    expect(visitor.place("1a")).to_contain_text("+1")
    assert (visitor.page.url, visitor.view()["position"]) == (address, position)
