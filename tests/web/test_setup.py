import re

from playwright.sync_api import expect

from tests.support.added_game import with_pig
from tests.support.client import open_table
from tests.support.server import Server
from tests.web.visitor import DESKTOP

# A hand holds a button down for longer than the server takes to answer.
PRESS_MS = 150


def preset(visitor, name):
    return visitor.page.get_by_role("checkbox", name=name, exact=True)


def number(visitor, name):
    return visitor.page.get_by_role("textbox", name=name, exact=True)


def test_presets_settings_seats_and_who_starts_reach_the_table(visit):
    visitor = visit("/new/three-towers")
    page = visitor.page
    page.get_by_role("checkbox", name="d8").check()
    expect(page).to_have_url(re.compile(r"sides=8$"))
    page.get_by_text("All the settings").click()
    visitor.button("Players: more").click()
    visitor.add_player(2, "Maite")
    page.get_by_label("Who starts").select_option(label="Maite")
    page.get_by_role("switch", name="Zombie dice").check()
    visitor.button("Start the game").click()

    expect(visitor.prompt).to_contain_text("Maite")
    rules = visitor.view()["rules"]
    assert (rules["sides"], rules["zombie"], rules["players"], rules["stone"]) == (8, True, 3, 26)


def test_presets_combine_and_each_difference_is_shown_and_can_be_taken_back(visit):
    visitor = visit("/new/three-towers?players=4")
    differences = visitor.page.locator(".difference")
    for name in ("Zombie", "d8", "d10", "Tall towers"):
        preset(visitor, name).click()
    expect(differences).to_have_text(
        [re.compile(words) for words in ("Players.*4", "Sides.*10", "4", "Zombie")]
    )
    expect(visitor.page.locator(".presets :checked + span")).to_have_text(
        ["Tall towers", "d10", "Zombie"]
    )
    assert visitor.accessibility_faults() == []

    differences.nth(1).click()
    preset(visitor, "Zombie").click()
    expect(visitor.page).to_have_url(re.compile(r"\?players=4&height=4$"))
    preset(visitor, "Standard").click()
    expect(visitor.page).to_have_url(re.compile(r"\?players=4$"))

    visitor.go("/new/towers?markers=12")
    preset(visitor, "Short").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("from 12")
    expect(preset(visitor, "Short")).not_to_be_checked()


def test_the_press_that_ends_the_typing_of_a_number_counts_and_so_does_the_number(visit):
    visitor = visit("/new/three-towers?plots=4", size=DESKTOP)
    page = visitor.page
    number(visitor, "Sides of a die").fill("12")
    page.get_by_role("switch", name="Zombie dice").click(delay=PRESS_MS)
    expect(page).to_have_url(re.compile(r"sides=12&zombie=true&plots=4$"))

    number(visitor, "Dice in the quarry").fill("40")
    with page.expect_download() as download:
        visitor.button("Save as a file").click(delay=PRESS_MS)
    saved = download.value.path().read_text(encoding="utf-8")
    assert "stone = 40" in saved

    visitor.go("/").open_file(saved.replace("\n", "\r\n").encode("utf-16"))
    expect(page).to_have_url(re.compile(r"sides=12&zombie=true&plots=4&stone=40$"))


def test_a_refused_number_stays_until_another_setting_makes_room_for_it(visit):
    visitor = visit("/new/towers?markers=12")
    number(visitor, "Most markers").fill("11")
    visitor.button("Players: more").click()
    expect(visitor.page).to_have_url(re.compile(r"players=3&markers=12$"))
    expect(number(visitor, "Most markers")).to_have_value("11")
    visitor.page.locator(".difference").last.click()
    expect(visitor.page).to_have_url(re.compile(r"players=3&supply=11$"))


def test_the_form_outlasts_a_change_of_language_and_a_reload(visit):
    visitor = visit("/new/towers")
    page = visitor.page
    visitor.add_player(0, "Maite")
    visitor.pick_rival(1, "hard")
    page.locator("#first").select_option("2")
    page.locator("[name=dice][value=real]").check()
    page.get_by_text("All the settings").click()
    number(visitor, "Most markers").fill("3")
    page.locator(".bar button").click()
    page.get_by_role("radio", name="Español").click()
    expect(page.locator(".setting .caution")).to_contain_text("del 10 al 999")
    expect(page.locator(".setting .caution")).to_be_visible()
    for _ in ("in Spanish", "reloaded"):
        expect(visitor.seat(0)).to_have_text("Maite")
        expect(visitor.seat(1)).to_have_attribute("data-kind", "hard")
        expect(page.locator("#first")).to_have_value("2")
        expect(page.locator("[name=dice][value=real]")).to_be_checked()
        page.reload()


def test_each_of_two_quick_undos_counts_and_a_third_with_nothing_left_is_harmless(visit):
    visitor = visit().sit(game="towers", seats=["human"] * 3)
    for _ in range(2):
        visitor.act(visitor.page.locator("[data-layout]").first.click)
    visitor.button("Undo").click(click_count=3)
    expect(visitor.button("Undo")).to_be_disabled()
    assert visitor.view()["steps"] == 0
    expect(visitor.page.locator(".toast")).to_have_count(0)


def test_a_variants_link_opens_the_same_variant(visit):
    visitor = visit(
        "/new/towers?markers=12&supply=20", permissions=["clipboard-read", "clipboard-write"]
    )
    visitor.button("Copy its link").click()
    expect(visitor.page.get_by_role("alert")).to_have_text("Copied.")
    friend = visit()
    friend.page.goto(visitor.page.evaluate("navigator.clipboard.readText()"))
    expect(friend.page.get_by_role("textbox", name="Most markers")).to_have_value("20")


def test_a_value_out_of_range_is_refused_beside_its_field(visit):
    visitor = visit("/new/three-towers?plots=4")
    visitor.page.get_by_role("textbox", name="Sides of a die").fill("99")
    visitor.page.keyboard.press("Tab")
    expect(visitor.page.locator(".setting .caution")).to_contain_text(
        "Sides of a die: choose a whole number from 3 to 20."
    )


def test_other_settings_make_way_and_scarce_stone_is_warned_of(visit):
    visitor = visit("/new/three-towers?stone=9")
    expect(visitor.page.get_by_role("note")).to_contain_text("thousands of turns")
    visitor.button("Towers to win: more").click()
    expect(visitor.page.get_by_role("textbox", name="Dice in the quarry")).to_have_value("12")


def test_a_bad_link_names_the_setting(visit):
    expect(visit("/new/towers?marker=5").page.get_by_role("alert")).to_contain_text("“markers”")


def test_the_language_can_be_switched_and_is_remembered(visit):
    visitor = visit()
    visitor.button("Español").click()
    expect(visitor.page.get_by_role("heading", name="Las Tres Torres")).to_be_visible()
    visitor.page.reload()
    expect(visitor.page.locator("html")).to_have_attribute("lang", "es")


def test_a_game_with_no_face_for_the_browser_is_left_out_and_says_so(visit, tmp_path):
    with Server(tmp_path / "home", env=with_pig(tmp_path)) as server:
        visitor = visit(url=server.url)
        expect(visitor.page.locator(".games h2")).to_have_text(["The Three Towers", "Towers"])
        table = open_table(server, game="pig")
        visitor.go(f"/table/{table.id}")
        expect(visitor.page.get_by_role("alert")).to_have_text(
            "The game “pig” has no board for the browser."
        )
