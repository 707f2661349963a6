import re

from playwright.sync_api import expect

from tests.web.visitor import DESKTOP, PHONE

POINTED = "[data-pointed]:has(> .pointing-hand)"


def finish_lesson(visitor, act, after_each_tap=lambda: None):
    page = visitor.page
    for _ in range(60):
        page.wait_for_selector(".stage[data-turn=true], .prompt[data-tone=ending]")
        if page.locator(".prompt[data-tone=ending]").count():
            return
        after_each_tap()
        visitor.act(act)
    raise AssertionError("the lesson did not end")


def follow_the_hand(visitor):
    """Taps only what the hand points at, to the chapter's end. Answers with any layout faults."""
    faults = []
    tap = visitor.page.locator(POINTED).click
    finish_lesson(visitor, tap, lambda: faults.extend(visitor.layout_faults()))
    expect(visitor.page.locator("progress")).to_have_js_property("value", 1)
    return faults + visitor.layout_faults()


def test_the_hand_leads_through_every_chapter_on_a_phone(visit):
    visitor = visit(locale="es-ES")
    page = visitor.page
    page.locator("[data-game='three-towers']").get_by_role("button", name="Aprender").click()
    expect(page.locator(".guide")).to_contain_text("tu bandera")
    assert visitor.accessibility_faults() == []
    for following in ("Los seises", "Bloqueos", "Sorpresas", "Otra vez"):
        assert follow_the_hand(visitor) == []
        page.locator(".actions").get_by_role("button", name=following).click()
        expect(page.locator("progress")).to_have_js_property("value", 0)
    visitor.button("Saltar").click()
    expect(page).to_have_url(re.compile("#/table/"))


def test_the_hand_leads_through_towers_and_into_a_real_game(visit):
    visitor = visit("/learn/towers")
    assert follow_the_hand(visitor) == []
    expect(visitor.prompt).to_contain_text("Navarrería")
    hand, label = (
        visitor.page.locator(f"{POINTED} > {part}") for part in (".pointing-hand", "span")
    )
    assert hand.bounding_box()["x"] >= label.bounding_box()["x"] + label.bounding_box()["width"]
    visitor.page.locator(POINTED).click()
    expect(visitor.page).to_have_url(re.compile("#/table/"))
    assert visitor.view()["players"][1]["bot"] == "gentle"


def test_a_chapter_outlasts_a_reload_and_takes_taps_on_the_towers_that_it_names(visit):
    visitor = visit("/learn/three-towers", {"width": 320, "height": 568})
    page = visitor.page
    visitor.button("Sixes").click()
    expect(page.locator(".guide")).to_contain_text("special powers")
    page.locator(POINTED).click()
    expect(page.locator(".guide")).to_contain_text("Cap your")
    page.reload()
    expect(page.locator(".guide")).to_contain_text("Cap your")

    visitor.place("2a").click()
    refusal = page.locator(".refusal .card").bounding_box()
    assert refusal["y"] + refusal["height"] <= page.locator(".board").bounding_box()["y"]
    for guide, places in (("Cap your", ["1a"]), ("swap two", ["2b", "1c"]), ("Boom", ["2a"])):
        while guide not in page.locator(".guide").inner_text():
            visitor.act(page.locator(POINTED).click)
            page.wait_for_selector(POINTED)
        for place in places:
            visitor.place(place).click()
            expect(page.locator(".refusal")).to_be_empty()
        expect(page.locator("[data-confirm]")).to_have_attribute("data-pointed", "")

    page.evaluate("history.replaceState({ lesson: ['raze 9z'] }, '')")
    page.reload()
    expect(page.locator(".guide")).to_contain_text("special powers")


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

    for path, cause in (("/rules/towers?dice=9", "from 1 to 5"), ("/learn/chess", "chess")):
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
