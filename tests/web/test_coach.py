import json
import re

from playwright.sync_api import expect

from tests.web.friends import seat_two
from tests.web.visitor import DESKTOP

SIX_IN_HAND = "1.2.3,4.5,-/1.2.6,2,- 1 1,0 6"
START = "Start the game"
RETRY = "Try it again from here"


def test_a_hint_comes_when_asked_for_and_follows_the_game(visit):
    visitor = visit().sit(game="three-towers", seats=["human", "human"], start=SIX_IN_HAND)
    card = visitor.page.locator(".coach-hint")
    expect(card).to_have_count(0)
    visitor.button("Hint").click()
    expect(card).to_contain_text(re.compile(r"Build the 6 on plot B≈ \d\d\.\d% ±\d\.\dEstimate"))
    expect(card).to_contain_text("It finishes tower B and secures it")
    expect(visitor.place("1b")).to_have_attribute("data-advised", "")
    assert visitor.layout_faults() == []

    visitor.button("Every move and its chance").click()
    expect(visitor.page.locator(".coach-line")).to_have_count(len(visitor.view()["moves"]))
    expect(visitor.button("Solve the game")).to_be_visible()
    visitor.button("Close").click()

    visitor.place("1b").click()
    visitor.page.locator("[data-confirm]").click()
    expect(card.locator(".coach-standing")).to_have_count(2)
    expect(visitor.page.locator("[data-advised]")).to_have_count(0)
    visitor.button("Hint").click()
    expect(card).to_be_empty()


def test_online_a_hint_waits_until_both_agree(visit):
    host, guest = seat_two(visit, start=SIX_IN_HAND)
    host.button("Hint").click()
    host.button("Ask for the coach").click()
    expect(guest.page.locator(".offer")).to_contain_text("asks to let everybody use the coach")
    expect(host.page.locator(".coach-hint")).to_be_empty()
    guest.page.locator(".offer .primary").click()
    expect(host.page.locator(".coach-hint")).to_contain_text("Build the 6 on plot B")
    expect(guest.page.locator(".coach-hint")).to_have_count(0)
    assert host.layout_faults() == []


def test_a_review_shows_the_mistake_and_lets_it_be_tried_again(visit):
    record = {
        "format": 1,
        "game": "three-towers",
        "start": "1.2.3,4.5,-/1.2.6,2,- 1 0,0 -",
        "players": [{"name": "<i>Ana", "bot": "easy"}, {"bot": "easy"}],
        "steps": ["roll 6", "pass", "roll 3"],
    }
    visitor = visit()
    visitor.open_file(json.dumps(record).encode())
    visitor.button("Review").click()

    mistake = visitor.page.locator(".coach-mistakes li")
    expect(mistake).to_contain_text("<i>Ana, step 2Very badcost ≈")
    expect(mistake).to_contain_text("Played: Pass.Better: Build the 6 on plot B.")
    expect(visitor.page.locator("[data-entry=errors] td").first).to_have_text(re.compile(r"^−\d"))
    visitor.page.locator(".coach-dot").click(force=True)
    expect(visitor.prompt).to_have_text("After step 1 of 3.")
    expect(visitor.page.locator(".coach-remark")).to_contain_text("Step 2 was: Pass.")
    assert visitor.accessibility_faults() == []

    mistake.get_by_role("button", name=RETRY).click()
    expect(visitor.page.locator(".stage[data-turn=true]")).to_be_visible()
    assert visitor.view()["position"] == SIX_IN_HAND


def test_a_position_is_set_up_by_tapping_or_pasted(visit):
    visitor = visit(size=DESKTOP)
    page = visitor.page
    visitor.unfold().button("Analysis board").click()
    text = page.get_by_label("The position as text")
    visitor.place("2b").click()
    for die in "246":
        visitor.button(die).click()
    page.get_by_label("Die in hand", exact=True).select_option("3")
    expect(text).to_have_value("-,-,-/-,2.4.6,- 1 0,0 3")
    visitor.button("1").click()
    expect(page.locator(".toast")).to_contain_text("That cannot be. Plot 2b")
    page.locator(".coach-line", has_text="Build the 3 on plot C").click()
    expect(text).to_have_value("-,-,3/-,2.4.6,- 2 0,0 -")
    visitor.button("Undo").click()
    expect(text).to_have_value("-,-,-/-,2.4.6,- 1 0,0 3")
    assert visitor.accessibility_faults() == []

    visitor.button("The Three Towers · Standard").click()
    page.get_by_role("radio", name="Towers", exact=True).check()
    visitor.button("Use these rules").click()
    expect(text).to_have_value("1,1,1/1,1,1 1 setup:7")
    text.fill("nonsense")
    text.press("Enter")
    expect(page.locator(".caution[role=alert]")).to_contain_text("“nonsense”")
    text.fill("8,1,1/4,0,3 1 aim:3")
    text.press("Enter")
    visitor.button("+5").click()
    expect(text).to_have_value("13,1,1/4,0,3 1 aim:3")
    page.reload()
    expect(page.locator(".coach-line")).to_have_count(2)
    visitor.button("Play from here").click()
    visitor.button(START).click()
    expect(page.locator(".stage[data-turn=true]")).to_be_visible()
    assert visitor.view()["position"] == "13,1,1/4,0,3 1 aim:3"


def test_exact_figures_are_one_button_away_in_spanish(visit):
    visitor = visit("/analysis/towers?markers=3&supply=4", locale="es-ES")
    basis = visitor.page.locator(".coach-basis")
    expect(basis).to_have_text("Estimación")
    visitor.button("Resolver el juego").click()
    expect(basis).to_have_text("Exacto", timeout=120_000)
    expect(visitor.page.locator(".coach-values")).not_to_contain_text("≈")
