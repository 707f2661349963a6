from playwright.sync_api import expect

from tests.web.visitor import DESKTOP

ALL_POWERS = "1.2.4,2.3,1/1.3.5,2.4,2 1 {run},0 6"


def sit(visit, start, dice="server", **options):
    return visit(**options).sit(game="three-towers", seats=["human"] * 2, start=start, dice=dice)


def test_legal_plots_glow_and_the_others_say_why(visit):
    visitor = sit(visit, "1,3,1.2.3/-,-,- 1 0,0 2")
    expect(visitor.page.locator("[data-legal]")).to_have_count(1)
    expect(visitor.place("1b")).to_contain_text("4–5")
    visitor.place("1b").tap()
    expect(visitor.page.locator(".refusal")).to_contain_text("2 cannot sit on 3")
    visitor.place("1a").tap()
    expect(visitor.place("1a")).to_have_accessible_name("Navarrería, A: 1, 2; takes 3 to 6")


def test_a_dead_end_does_not_glow_and_is_asked_about(visit):
    visitor = sit(visit, "-,5,-/-,-,- 1 0,0 5")
    page = visitor.page
    expect(page.locator("[data-legal]")).to_have_count(0)
    expect(page.locator(".actions .primary")).to_have_text("Pass")
    expect(visitor.place("1b")).to_have_accessible_name(
        "Navarrería, B: 5; blocked until its top die is swapped for one from 1 to 4"
    )
    visitor.place("1a").tap()
    expect(visitor.place("1a").locator(".padlock")).to_be_visible()
    visitor.place("1a").click()  # A second tap on the tower would confirm any other move.
    expect(page.locator(".actions .primary")).to_have_text("Back")
    assert (visitor.view()["steps"], visitor.layout_faults()) == (0, [])
    visitor.button("Block it").tap()
    visitor.wait_for_version(2)
    assert visitor.view()["position"] == "5,5,-/-,-,- 2 0,0 -"


def test_a_hints_hand_leads_back_from_a_dead_end(visit):
    visitor = sit(visit, "1,-,5/-,-,- 1 0,0 5")
    visitor.button("Hint").click()
    expect(visitor.page.locator("[data-pointed]")).to_have_count(1)
    visitor.place("1b").click()
    expect(visitor.page.locator("[data-pointed]")).to_have_text("Back")


def test_with_a_six_the_swap_that_frees_a_tower_glows(visit):
    visitor = sit(visit, "1.3,5,2/1,-,- 1 1,0 6")
    glowing = visitor.page.locator("[data-legal]")
    assert [one.get_attribute("data-place") for one in glowing.all()] == ["1a", "1b"]


def test_a_forced_pass_is_explained_and_costs_no_tap(visit):
    visitor = visit(pace="slow").sit(
        game="three-towers", rules={"dead_ends": False}, seats=["human"] * 2, dice="real"
    )
    visitor.page.clock.install()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 1)
    visitor.button("Face 5").tap()
    expect(visitor.prompt).to_contain_text("would leave no room")
    visitor.page.clock.run_for(3500)
    expect(visitor.prompt).to_contain_text("San Cernin")
    assert visitor.view()["position"] == "-,-,-/-,-,- 2 0,0 -"

    # A tap that was on its way to Continue enters nothing, and a later one does.
    visitor.button("Face 3").click()
    visitor.page.clock.run_for(1000)
    visitor.button("Face 2").click()
    visitor.wait_for_version(4)
    assert visitor.view()["position"] == "-,-,-/-,-,- 2 0,0 2"


def test_a_swap_is_previewed_before_it_is_made(visit):
    visitor = sit(visit, ALL_POWERS.format(run=1))
    visitor.button("Swap").tap()
    visitor.place("2b").tap()
    visitor.place("1b").tap()
    expect(visitor.place("1b")).to_have_accessible_name(
        "Swap the 3 on Navarrería’s tower B for the 4 on San Cernin’s tower B. "
        "Navarrería, B: 2, 4; takes 5 to 6"
    )
    assert visitor.view()["steps"] == 0
    visitor.button("Swap").tap()
    visitor.wait_for_version(2)
    assert visitor.view()["position"] == "1.2.4,2.4,1/1.3.5,2.3,2 2 1,0 -"


def test_wasting_the_third_six_asks_first(visit):
    visitor = sit(visit, ALL_POWERS.format(run=3))
    visitor.button("Pass").tap()
    visitor.button("Cancel").click()
    assert visitor.view()["steps"] == 0
    visitor.place("2a").tap()
    visitor.button("Raze").tap()
    expect(visitor.place("2a")).to_have_accessible_name("San Cernin, A: empty; takes 1 to 4")


def test_the_celebration_waits_for_the_last_chance(visit):
    visitor = sit(visit, "1.2.3,1.2.3,1.2/1.2.3,1.2.3,1.2 1 0,0 5", dice="real")
    visitor.place("1c").tap()
    expect(visitor.prompt).to_contain_text("Last chance!")
    expect(visitor.page.locator(".hand")).to_contain_text("borrowed")
    visitor.button("Face 2").tap()
    expect(visitor.prompt).to_have_text("Navarrería wins!")


def test_a_double_click_is_one_action(visit):
    visitor = sit(visit, "-,-,-/-,-,- 1 0,0 2", size=DESKTOP)
    box = visitor.button("Pass").bounding_box()
    mouse = visitor.page.mouse
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.down()
    mouse.up()
    # The second half lands on the Roll button that the first half put there.
    visitor.button("Roll").wait_for()
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    visitor.button("Undo").click()
    visitor.wait_for_version(3)
    assert visitor.view()["position"] == "-,-,-/-,-,- 1 0,0 2"


def test_arrow_keys_move_among_the_plots(visit):
    visitor = sit(visit, "-,-,-/-,-,- 1 0,0 2", size=DESKTOP)
    visitor.place("1a").press("ArrowRight")
    visitor.page.keyboard.press("Enter")
    visitor.wait_for_version(2)
    assert visitor.view()["position"] == "-,2,-/-,-,- 2 0,0 -"


def test_a_tap_on_a_tower_offers_what_the_six_can_do_to_it(visit):
    visitor = sit(visit, "1.2.4,2.3,1.2.6/1.3.5,2.4,- 1 1,0 6")
    visitor.place("1c").tap()
    expect(visitor.page.locator(".refusal")).to_contain_text("That tower is secured")
    visitor.place("2a").tap()
    expect(visitor.page.locator("[data-verb]")).to_have_text(["Swap", "Blast"])
    visitor.place("1a").tap()
    expect(visitor.page.locator("[data-verb]")).to_have_text(["Cap", "Swap"])
    visitor.button("Cap").tap()
    visitor.page.locator("[data-confirm]").click()
    visitor.wait_for_version(2)
    assert visitor.view()["position"].startswith("1.2.6,2.3,1.2.6/")


def test_a_move_that_wastes_the_last_chance_asks_first(visit):
    visitor = sit(visit, "1.2.3,1.2,-/1.2.3,1.2.6,1.2.6 1 1,0 6")
    expect(visitor.page.locator("[data-legal]")).to_have_count(1)
    expect(visitor.page.locator("[data-seat='2'] .little-tower [data-lit]")).to_have_count(3)
    expect(visitor.page.locator(".run .die:not([data-awaited])")).to_have_count(1)
    visitor.button("Cap").tap()
    visitor.place("1a").tap()
    visitor.page.locator("[data-confirm]").click()
    expect(visitor.page.locator("dialog")).to_contain_text("loses the game at once")
    assert visitor.view()["steps"] == 0


def test_arrow_keys_go_through_the_zombie_colours(visit):
    opening = {"game": "three-towers", "seats": ["human"] * 2, "rules": {"zombie": True}}
    visitor = visit(size=DESKTOP).sit(**opening, dice="real")
    colours = visitor.page.locator(".actions input")
    colours.first.focus()
    for index in (1, 2):
        visitor.page.keyboard.press("ArrowRight")
        expect(colours.nth(index)).to_be_checked()
        expect(colours.nth(index)).to_be_focused()
