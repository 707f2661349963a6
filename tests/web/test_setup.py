import re

from playwright.sync_api import expect

from tests.support.added_game import with_pig
from tests.support.client import open_table
from tests.support.server import Server


def test_presets_settings_seats_and_who_starts_reach_the_table(visit):
    visitor = visit("/new/three-towers")
    page = visitor.page
    page.get_by_role("radio", name="d8").check()
    expect(page).to_have_url(re.compile(r"sides=8$"))
    page.get_by_text("All the settings").click()
    visitor.button("Players: more").click()
    page.get_by_label("Who plays San Nicolás").and_(page.locator("select")).select_option("human")
    page.get_by_label("Name of whoever plays San Nicolás").fill("Maite")
    page.get_by_label("Who starts").select_option(label="Maite")
    page.get_by_label("Zombie dice").check()
    visitor.button("Start the game").click()

    expect(visitor.prompt).to_contain_text("Maite")
    rules = visitor.view()["rules"]
    assert (rules["sides"], rules["zombie"], rules["players"], rules["stone"]) == (8, True, 3, 26)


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
    expect(visitor.page.locator(".setting .caution")).to_contain_text("from 3 to 20, not “99”")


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
