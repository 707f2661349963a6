"""Rules, head start and dice travel together, to whatever is shown or asked next."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.web.friends import seat_two
from tests.web.visitor import DESKTOP, PHONE

CHOSEN = "/new/towers?preset=short&head_start=3,0&throws=real"
PEOPLE = ["human"] * 2


def game_at(visitor):
    visitor.page.wait_for_selector(".stage[data-version]")
    view = visitor.view()
    return view["rules"]["supply"], [one["head_start"] for one in view["players"]], view["dice"]


def test_the_lab_the_home_page_and_an_invitation_have_the_whole_game(visit):
    visitor = visit(CHOSEN)
    page = visitor.page
    visitor.button("Test this variant").click()
    expect(page.locator(".lab-answer")).to_contain_text("the first seat wins 72.7")
    visitor.button("Play this variant").click()
    page.locator("dialog .primary").click()
    assert game_at(visitor) == (10, [3, 0], "real")

    visitor.go("/").unfold().button("Rules").last.click()
    expect(page.locator(".rules-variant")).to_have_text("Towers · Short · Head start 3–0")
    visitor.go("/").unfold().button("More options").last.click()
    expect(page.get_by_label("Real dice")).to_be_checked()
    visitor.go("/").button("Invite someone").last.click()
    visitor.button("Get the invitation").click()
    assert game_at(visitor) == (10, [3, 0], "real")


def test_the_menu_changes_the_rules_and_a_request_reaches_the_replay(visit):
    host, guest = seat_two(visit, game="towers", start="4,3,3/5,3,3 1 reinforce:1")
    host.act(host.page.locator("[data-move='roll']").click)
    guest.go(f"/table/{host.table_id}/replay").page.wait_for_selector(".replay")
    host.from_menu("Stop and count")
    host.page.locator("dialog .primary").click()
    expect(guest.page.locator(".offer")).to_contain_text(re.compile(r"Navarrería 1[12], Amona 11"))
    guest.page.locator(".offer .button").last.click()

    host.from_menu("Change the rules")
    host.page.get_by_label("Short").check()
    host.page.locator("dialog .primary").click()
    expect(guest.page.locator(".offer")).to_contain_text("start again as “Short”")
    guest.button("Agree").click()
    assert game_at(guest)[0] == 10
    host.go(f"/table/{host.table_id}/replay?game=1").button("Check the dice").click()
    expect(host.page.locator(".verdict")).to_have_attribute("data-passed", "true")


def test_a_change_of_rules_at_one_device_keeps_the_rest(visit):
    visitor = visit().sit(game="towers", seats=PEOPLE, head_start=[0, 2], dice="real")
    before = visitor.page.url
    visitor.from_menu("Change the rules")
    visitor.page.get_by_label("Short").check()
    visitor.page.locator("dialog .primary").click()
    expect(visitor.page).not_to_have_url(before)
    assert game_at(visitor) == (10, [0, 2], "real")


def test_the_analysis_board_plays_on_from_what_was_typed_under_the_same_banners(visit):
    visitor = visit("/analysis/three-towers?zombie=true")
    page, typed = visitor.page, "1,-,-/2,-,- 2 0,0 -"
    expect(visitor.place("2c")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Zombie").click()
    expect(page.locator("dialog .presets")).to_be_visible()
    expect(page.locator("dialog .house-rules")).to_have_count(1)
    visitor.button("Close").click()
    page.locator("#coach-text").fill(typed)
    visitor.button("Play from here").click()
    page.locator("dialog .primary").click()
    page.wait_for_selector(".stage[data-version]")
    view = visitor.view()
    assert view["position"] == typed
    assert [(one["burgh"], one["bot"]) for one in view["players"]] == [(1, "gentle"), (2, None)]


def test_the_analysis_boards_ways_out_wait_for_an_edit_on_its_way(visit):
    visitor = visit("/analysis/three-towers", permissions=["clipboard-read", "clipboard-write"])
    page = visitor.page

    def press_during_an_edit(face, name):
        held = []
        page.route("**/api/analysis", lambda route: held.append(route), times=1)
        with page.expect_request("**/api/analysis"):
            page.locator(".face-button").nth(face - 1).click()
        visitor.button(name).click()
        held.pop().continue_()

    press_during_an_edit(1, "Copy a link")
    expect(page.locator(".toast")).to_be_visible()
    assert "position=1,-,-/" in unquote(page.evaluate("navigator.clipboard.readText()"))
    press_during_an_edit(2, "Play from here")
    page.locator("dialog .primary").click()
    page.wait_for_selector(".stage[data-version]")
    assert visitor.view()["position"].startswith("1.2,-,-/")


def test_a_second_tap_on_a_real_dies_face_meets_no_button(visit):
    visitor = visit()
    page = visitor.page
    spots = """(faces) => faces.map((face) => face.getBoundingClientRect()).flatMap((box) =>
      [box.top, box.bottom].flatMap((y) => [[box.left, y], [box.right, y]]))"""
    pressed = "(spots) => spots.filter((xy) => document.elementFromPoint(...xy)?.closest('button'))"
    for size, face, opening in (
        (PHONE, 3, {"game": "three-towers"}),
        (DESKTOP, 6, {"game": "three-towers"}),
        (PHONE, 3, {"game": "three-towers", "rules": {"sides": 10}}),
        (PHONE, 1, {"game": "towers", "start": "4,3,3/4,3,3 1 attack:3:2a"}),
    ):
        page.set_viewport_size(size)
        visitor.sit(**opening, seats=PEOPLE, dice="real")
        before = page.locator(".face-button").evaluate_all(spots)
        while page.locator(".face-button").count():
            visitor.act(visitor.button(f"Face {face}").click)
        assert page.locator(".actions button").count()
        assert page.evaluate(pressed, before) == []


def test_a_second_tap_just_after_roll_does_not_pass(visit):
    visitor = visit(pace="normal").sit(game="three-towers", seats=PEOPLE)
    page = visitor.page
    # Real taps would depend on the machine's speed, so these carry their own times.
    tap = """(button, ms) => button.dispatchEvent(Object.defineProperty(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
      "timeStamp", { value: ms }))"""
    assert page.locator("[data-move=roll]").evaluate(tap, 1)
    passing = page.locator("[data-move=pass], [data-verb=pass]")
    assert not passing.evaluate(tap, 800)
    assert passing.evaluate(tap, 3000)
    expect(visitor.prompt).to_contain_text("San Cernin")


def test_real_dice_offer_only_what_can_be_rolled(visit):
    visitor, real = visit(), {"game": "three-towers", "seats": PEOPLE, "dice": "real"}
    rules = {"zombie": True, "house": "two-dice"}
    visitor.sit(**real, rules=rules, start="2r,2r,2r/-,-,- 1 0,0 -")
    assert visitor.button("Read the rules").is_visible()
    visitor.page.locator(".actions input[value=red]").check()
    visitor.button("Face 2").click()
    expect(visitor.page.locator(".actions .chip input")).to_have_count(2)

    last_chance = "0y.1y.2y,0y.1y.4,2r.3r.4r/1.2.3,1.2.3,2r.3 2 0,0 -"
    visitor.sit(**real, rules={"zombie": True}, start=last_chance)
    expect(visitor.prompt).to_contain_text(re.compile("Borrow a plain die.*Last chance"))


def test_a_tied_count_shows_the_banners_that_share_it(visit):
    visitor = visit().sit(game="towers", seats=["human"] * 3, start="4,3,3/1,1,1/4,3,3 1 choose")
    visitor.from_menu("Stop and count")
    visitor.page.locator("dialog .primary").click()
    shown = visitor.page.locator(".podium .banner")
    expect(shown).to_have_count(2)
    drawn = "(banners) => banners.map((banner) => banner.innerHTML)"
    first, _, third = visitor.page.locator(".score .banner").evaluate_all(drawn)
    assert shown.evaluate_all(drawn) == [first, third]


def test_two_players_rewards_fit_the_end_card(visit):
    visitor = visit().sit(game="towers", seats=PEOPLE, start="5,3,3/4,3,3 1 choose")
    visitor.from_menu("Stop and count")
    visitor.page.locator("dialog .primary").click()
    # No short game earns so many pennants, so the pictures are blank ones of the same shape.
    pictures = '<svg class="town" viewBox="0 0 2 1"></svg>' + '<svg viewBox="0 0 3 4"></svg>' * 4
    rewards = f'<div class="rewards">{f"<a class=reward>{pictures}</a>" * 2}</div>'
    fits = """(card, rewards) => {
      card.querySelector(".earned").innerHTML = rewards;
      return card.scrollHeight <= card.clientHeight && card.scrollWidth <= card.clientWidth;
    }"""
    for size in (PHONE, DESKTOP):
        visitor.page.set_viewport_size(size)
        assert visitor.page.locator(".end-card").evaluate(fits, rewards)
