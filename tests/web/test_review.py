from dataclasses import replace

from playwright.sync_api import expect

import torreon
from tests.coach.games import played
from tests.web.visitor import DESKTOP
from torreon.coach import Judge, review
from torreon.records import Participant, Record

RETRY = "Try it again from here"


def test_a_review_leads_with_your_own_worst_and_keeps_the_bot_and_the_step(visit):
    whole = played(torreon.load("three-towers"), seed=1, level="random", most_steps=100)
    players = (Participant("Ana"), Participant(None, "easy"))
    record = replace(Record(whole.start, whole.steps), players=players)
    mistakes = review(record, Judge(record.game))["mistakes"]
    own = sorted((it for it in mistakes if it["seat"] == 1), key=lambda it: -it["cost"])
    assert 3 < len(own) < len(mistakes)

    visitor = visit(size=DESKTOP)
    page = visitor.page
    script = "async (text) => pageModule('features/coach/review-page.js')"
    page.evaluate(f"{script}.reviewFile(new File([text], 'a'))", record.to_bytes().decode())
    leading = page.locator("section > .coach-mistakes li")
    expect(leading).to_contain_text([f"Ana, step {it['step']}" for it in own[:3]])
    expect(leading).to_have_count(3)
    expect(page.locator("summary")).to_have_text(f"{len(mistakes) - 3} other mistakes in this game")
    for entry in ("start", "now"):
        expect(page.locator(f"[data-entry={entry}] td")).to_contain_text(["±", "±"])
    leading.first.get_by_role("button", name="Show").click()
    expect(visitor.prompt).to_contain_text(f"After step {own[0]['step'] - 1} of")

    page.locator("summary").click()
    bots = page.locator("details li", has_text="Clockwork piper, step").last
    expect(bots.get_by_role("button")).to_have_text(["Show"])
    bots.get_by_role("button").click()
    step = [it["step"] for it in mistakes if it["seat"] == 2][-1] - 1
    expect(visitor.prompt).to_contain_text(f"After step {step} of")
    page.locator(".tools").get_by_role("button", name=RETRY).click()
    page.wait_for_selector(".stage[data-version]")
    assert [player["bot"] for player in visitor.view()["players"]] == [None, "easy"]
    page.go_back()
    expect(page.locator(".coach-scene .prompt")).to_contain_text(f"After step {step} of")


def test_the_analysis_board_undoes_new_rules_and_lets_seats_and_dice_be_chosen(visit):
    position = "1.2.3,4.5,-/1.2.6,2,- 2 0,0 -"
    visitor = visit(f"/analysis/three-towers?dead_ends=true&position={position}")
    page = visitor.page
    text = page.get_by_label("The position as text")
    expect(text).to_have_value(position)
    expect(visitor.button("Get exact figures")).to_have_count(0)

    page.locator(".coach-findings").get_by_role("button", name="The Three Towers").click()
    page.get_by_role("radio", name="Towers", exact=True).check()
    visitor.button("Use these rules").click()
    expect(text).to_have_value("1,1,1/1,1,1 1 setup:7")
    text.fill("3,1,1/0,0,0 1 over")
    text.press("Enter")
    expect(page.locator(".coach-chart")).to_contain_text("Exact")
    expect(page.locator(".coach-chart")).not_to_contain_text("≈")
    expect(visitor.button("Play from here")).to_be_disabled()
    visitor.button("Undo").click()
    expect(text).to_have_value("1,1,1/1,1,1 1 setup:7")
    visitor.button("Undo").click()
    expect(text).to_have_value(position)

    visitor.button("Play from here").click()
    page.locator("dialog .sitter").first.click()
    page.locator("dialog .sitter[data-kind=medium]").click()
    page.locator("dialog input[value=real]").check()
    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    view = visitor.view()
    assert [player["bot"] for player in view["players"]] == ["medium", None]
    assert (view["dice"], view["position"]) == ("real", position)
