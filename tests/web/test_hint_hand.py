from playwright.sync_api import expect

SMALLEST = {"width": 320, "height": 568}


def obey_the_hint(visitor):
    """Taps what the hand points at until a move is made, and answers with the position."""
    page = visitor.page
    version = page.locator(".stage").get_attribute("data-version")
    for _ in range(10):
        card, stage = (page.locator(part).bounding_box() for part in (".coach-hint", ".stage"))
        assert card["y"] + card["height"] <= stage["y"]
        assert visitor.layout_faults() == []
        visitor.act(page.locator("[data-pointed]").click)
        if page.locator(".stage").get_attribute("data-version") != version:
            return visitor.view()["position"]
    raise AssertionError("the hand led nowhere")


def ask(visitor, **opening):
    visitor.sit(seats=["human", "human"], **opening).button("Hint").click()
    visitor.page.wait_for_selector("[data-pointed]")


def test_the_hand_leads_to_the_advice_from_wherever_the_player_has_strayed(visit):
    visitor = visit(size=SMALLEST)
    page = visitor.page

    ask(visitor, game="three-towers", start="1.2.3,4.5,-/1.2.6,2,- 1 1,0 6")
    page.locator("[data-verb=cap]").click()
    assert obey_the_hint(visitor).startswith("1.2.3,4.5.6,-/")

    ask(visitor, game="towers", rules={"supply": 10})
    expect(page.locator(".coach-hint")).to_contain_text("One keep")
    expect(page.locator("[data-layout=keep]")).to_have_attribute("data-pointed", "")
    visitor.place("1b").click()
    assert obey_the_hint(visitor).startswith("8,1,1/")

    ask(visitor, game="towers", start="1,0,0/1,0,0 1 choose")
    expect(page.locator(".splits [data-pointed]")).to_have_count(1)
    visitor.button("Hint").click()
    expect(page.locator("[data-pointed], .pointing-hand")).to_have_count(0)
