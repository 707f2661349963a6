"""Where the lesson, the home page and the device's players meet."""

from playwright.sync_api import expect


def test_the_lesson_seats_whoever_is_learning_with_their_own_rival(visit):
    visitor = visit()
    page, names = visitor.page, visitor.page.locator(".nameplate .name")
    visitor.add_player(0, "Ana", banner="Rochapea")
    own = visitor.seat(0).locator(".banner").inner_html()
    visitor.pick_rival(1, "easy")
    visitor.button("Learn to play").first.click()
    expect(names).to_have_text(["Ana", "Clockwork piper"])
    assert page.locator(".guide .banner").inner_html() == own
    assert page.locator(".nameplate .banner").first.inner_html() == own
    visitor.button("Roll").click()
    expect(page.get_by_role("log")).to_contain_text("Ana")
    visitor.button("Skip").click()
    page.wait_for_url("**/table/*")
    assert [player["bot"] for player in visitor.view()["players"]] == [None, "easy"]

    visitor.go("/").seat(1).click()
    visitor.button("Guest").click()
    visitor.button("Learn to play").first.click()
    page.locator("dialog").get_by_role("button", name="Guest").click()
    expect(names).to_have_text(["Navarrería", "Clockwork baker"])


def test_the_home_page_follows_a_head_start_that_slides_in_another_tab(visit):
    visitor = visit().sit(game="towers", seats=["human", "gentle"], keep_it_even=True)
    home = visitor.context.new_page()
    home.goto(visitor.url)
    home.wait_for_selector(".play")
    visitor.from_menu("Resign")
    visitor.page.locator("dialog .primary").click()
    expect(home.locator(".play .head-start-badge")).to_have_text("1")


def test_a_card_offers_a_child_only_play_the_lesson_and_an_invitation(visit):
    visitor = visit()
    expect(visitor.page.locator(".game-card button")).to_have_count(6)
    visitor.unfold().button("More options").last.click()
    expect(visitor.page.locator("h1")).to_have_text("Towers")


def test_a_third_player_can_leave_from_the_home_page(visit):
    visitor = visit().sit(game="towers", seats=["human", "easy", "hard"]).go("/")
    visitor.seat(1).click()
    visitor.button("Nobody").click()
    expect(visitor.seat(1)).to_have_attribute("data-kind", "hard")
    visitor.seat(1).click()
    expect(visitor.button("New player")).to_be_visible()
    expect(visitor.button("Nobody")).to_have_count(0)
