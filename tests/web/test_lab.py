import re
from io import BytesIO
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.web.visitor import DESKTOP

# The first test on a machine compiles the playouts.
COMPILING_MS = 120_000


def wait_for_results(visitor):
    expect(visitor.page.locator(".lab-report")).to_be_visible(timeout=COMPILING_MS)


def test_a_variant_is_tested_beside_the_standard_game_and_then_played(visit):
    visitor = visit("/new/three-towers?height=4")
    visitor.button("Test this variant").click()
    wait_for_results(visitor)
    page = visitor.page
    expect(page.locator(".lab-lead")).to_contain_text("this variant takes longer")
    expect(page.get_by_role("columnheader", name="Standard game")).to_be_visible()
    assert page.locator(".lab-histogram .lab-fill").first.bounding_box()["width"] > 5
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert visitor.accessibility_faults() == []

    with page.expect_download() as saving:
        visitor.button("Save the report").click()
    report = Path(saving.value.path()).read_text(encoding="utf-8")
    assert "Side by side" in report
    # The report borrows the page's styles, and must bring every variable that they use.
    assert set(re.findall(r"var\((--[\w-]+)", report)) <= set(re.findall(r"(--[\w-]+):", report))
    with page.expect_download() as saving:
        visitor.button("Save for a spreadsheet").click()
    assert load_workbook(BytesIO(saving.value.path().read_bytes())).sheetnames[0] == "Summary"

    visitor.button("Play this variant").click()
    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    assert visitor.view()["rules"]["height"] == 4


def test_a_long_test_shows_progress_and_is_cancelled(visit):
    visitor = visit("/lab/three-towers?players=6&plots=8&stone=60", DESKTOP, locale="es-ES")
    expect(visitor.page.locator("progress[value]")).to_be_visible(timeout=COMPILING_MS)
    with visitor.page.expect_event("requestfailed"):
        visitor.button("Cancelar").click()
    expect(visitor.page.get_by_text("Cancelado.")).to_be_visible()
    expect(visitor.button("Empezar de nuevo")).to_be_visible()


def test_a_search_leads_on_to_playing_a_proposal(visit):
    visitor = visit("/lab/three-towers/search", DESKTOP)
    page = visitor.page
    page.get_by_role("group", name="Players").get_by_label("3", exact=True).check()
    page.get_by_role("group", name="Minutes").get_by_label("3", exact=True).check()
    page.get_by_role("group", name="Seconds a turn").get_by_label("30", exact=True).check()
    visitor.button("Search").click()
    wait_for_results(visitor)
    proposal = page.locator(".lab-verdict").first.inner_text()
    page.route("**/api/lab/*", lambda route: route.abort())
    visitor.button("Test this variant").first.click()
    expect(page).to_have_url(re.compile(r"pace=30"))
    expect(visitor.button("Start again")).to_be_visible()
    page.go_back()
    expect(page.locator(".lab-verdict").first).to_have_text(proposal, use_inner_text=True)
    visitor.button("Play this variant").first.click()
    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    assert visitor.view()["rules"]["players"] == 3


def test_a_wait_of_unknown_length_shows_no_empty_bar(visit):
    visitor, held = visit(), []
    visitor.page.route("**/api/lab/*", lambda route: held.append(route))
    bar = visitor.go("/lab/towers").page.get_by_role("progressbar")
    expect(bar).not_to_have_css("background-image", "none")
    for route in held:
        route.abort()
