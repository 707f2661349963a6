from playwright.sync_api import expect

from torreon.engine import load
from torreon.kit import Order, make_kit


def test_the_button_downloads_the_kit_of_the_variant_shown(visit):
    visitor = visit("/new/three-towers?sides=8&head_start=0,1", locale="en-US")
    page = visitor.page
    visitor.button("Print a set").click()
    dialog = page.locator("dialog")
    expect(dialog.get_by_label("Letter")).to_be_checked()
    dialog.get_by_label("Black and white").check()
    dialog.get_by_label("Español").check()

    dialog.get_by_label("Name for San Cernin").fill("Миша")
    dialog.get_by_label("Head start for San Cernin: more").click()
    assert visitor.accessibility_faults() == []

    with page.expect_download() as download:
        visitor.button("Download the PDF").click()
    assert download.value.suggested_filename == "three-towers-d8-letter-es.pdf"
    game = load("three-towers", "d8")
    order = Order(game, "letter", "es", colour=False, names=["", "Миша"], head_start=[0, 2])
    assert download.value.path().read_bytes() == make_kit(order)


def test_each_player_s_pieces_carry_their_own_banner(visit):
    visitor = visit().sit(game="towers", seats=["human"] * 2, names=["Ana", None], burghs=[3, 7])
    visitor.from_menu("Print a set")
    for part in ("Pieces", "Worksheet"):
        visitor.page.get_by_label(part).check()
    with visitor.page.expect_download() as download:
        visitor.button("Download the PDF").click()
    order = Order(load("towers"), names=["Ana"], burghs=[3, 7], only=["pieces", "worksheet"])
    assert download.value.path().read_bytes() == make_kit(order)


def test_the_button_is_wherever_a_variant_is_shown(visit):
    visitor = visit()
    expect(visitor.unfold().button("Print a set")).to_have_count(2)
    visitor.go("/rules/towers?preset=short").page.wait_for_selector(".rule")
    visitor.button("Print a set").click()
    expect(visitor.page.locator("dialog")).to_contain_text("Towers · Short")
    visitor.sit(game="towers", seats=["human"] * 3).from_menu("Print a set")
    expect(visitor.page.locator("dialog").get_by_role("textbox")).to_have_count(3)


def test_the_dialog_takes_the_players_names_and_remembers_its_own(visit):
    visitor = visit("/new/towers")
    page = visitor.page
    first, second = (page.locator("dialog").get_by_role("textbox").nth(n) for n in range(2))
    visitor.add_player(0, "Maite")
    visitor.button("Print a set").click()
    expect(first).to_have_value("Maite")
    second.fill("Iker")
    page.get_by_label("Black and white").check()

    page.reload()
    visitor.button("Print a set").click()
    expect(second).to_have_value("Iker")
    expect(page.get_by_label("Black and white")).to_be_checked()

    visitor.sit(game="towers", seats=["human"] * 2, names=["Ana", "Unai"], first=2)
    visitor.from_menu("Print a set")
    expect(first).to_have_value("Ana")
    expect(second).to_have_value("Unai")
