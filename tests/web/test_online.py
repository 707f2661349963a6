"""Playing with someone elsewhere."""

import hashlib
import json
import re
from pathlib import Path

import pytest
import segno
from playwright.sync_api import expect

from tests.support.client import next_command, open_table
from tests.support.server import Server, wait_for
from tests.web.friends import invitation_link, join, log_of, seat_two
from tests.web.line import Line
from tests.web.visitor import DESKTOP

SHORT_GAMES = {
    "three-towers": {"towers": 1, "height": 2, "zombie": True, "stone": 13},
    "towers": {"towers": 2, "markers": 3, "supply": 3},
}
# A bubble soon goes, and a busy machine could look too late.
NOTE_FIRST_TEXT = """(slot) =>
  new MutationObserver(() => (window.noted ||= slot.textContent)).observe(slot, { childList: true })
"""


def tap_for_whoever_is_next(visitors):
    """Answers False once the game is over."""

    def ready():
        for visitor in visitors:
            stage = visitor.page.locator(".stage[data-turn=true]:not(:has(.forced))")
            if stage.or_(visitor.page.locator("[data-tone=ending]")).count():
                return visitor
        return None

    return wait_for(ready, "somebody's turn").tap_next()


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_two_browsers_finish_a_game_by_link_with_one_dropped_on_the_way(visit, server, game):
    host = visit(size=DESKTOP).sit(game=game, rules=SHORT_GAMES[game], seats=["open", "human"])
    link = invitation_link(host)
    assert link == f"{server.url}/#/table/{host.table_id}"
    wait_for(lambda: host.view()["entropy"], "the host's randomness")
    with Line(server) as line:
        guest = join(visit(link.split("#")[1], url=line.url))
        guest.tap_next()
        line.drop()
        expect(guest.page.locator(".connection")).not_to_be_empty()
        expect(host.page.locator(".burgh[data-seat='1']")).to_have_attribute(
            "data-presence", "away"
        )
        line.restore()
        expect(guest.page.locator(".connection")).to_be_empty()
        while tap_for_whoever_is_next([host, guest]):
            pass

        for visitor in (host, guest):
            visitor.wait_for_version(host.view()["version"])
            visitor.button("Check the dice").click()
            expect(visitor.page.locator(".verdict")).to_have_attribute("data-passed", "true")
            expect(visitor.page.locator("dialog")).to_contain_text("randomness is in the dice")
        wait_for(lambda: log_of(host) == log_of(guest), "the same log on both screens")


def test_an_invitation_has_a_code_and_a_qr_code_and_seats_only_who_asks(visit):
    host = visit()
    host.button("Invite someone").first.click()
    host.page.get_by_label("Your name (optional)").fill("<b>Ane</b>")
    host.page.keyboard.press("Enter")
    squares = {
        (int(x) + step, int(y))
        for x, y, run in re.findall(
            r"M(\d+) (\d+)h(\d+)", host.page.locator(".qr path").get_attribute("d")
        )
        for step in range(int(run))
    }
    rows = enumerate(segno.make_qr(invitation_link(host)).matrix)
    assert squares == {(x, y) for y, row in rows for x, dark in enumerate(row) if dark}
    expect(host.page.locator(".invitation")).to_contain_text("start it again, adding --lan")
    assert host.layout_faults() + host.accessibility_faults() == []

    guest = visit("/join")
    field = guest.page.get_by_role("textbox")
    field.fill("123")
    field.press("Enter")
    expect(guest.page.get_by_role("alert")).to_contain_text("No table has that code")
    field.fill(host.page.locator(".code").text_content())
    field.press("Enter")
    expect(guest.page.locator(".waiting h2")).to_have_text("Come and play with <b>Ane</b>")
    assert guest.layout_faults() + guest.accessibility_faults() == []
    assert host.view()["waiting"]

    join(guest)
    expect(host.page.locator(".waiting")).to_be_empty()
    expect(host.page).to_have_title(re.compile("^● Your turn"))
    expect(guest.page).to_have_title("The Three Towers · Torreón")


def test_a_reaction_is_read_in_ones_own_language_and_a_rematch_seats_no_spectator(visit):
    host, guest = seat_two(visit)
    spectator = visit(f"/table/{host.table_id}", locale="es-ES")
    expect(spectator.page.locator("[data-presence=here]")).to_have_count(2)
    guest.button("At the table").click()
    expect(guest.page.locator("dialog")).to_contain_text("1 spectator")
    assert guest.accessibility_faults() == []
    spectator.page.locator(".bubbles").evaluate(NOTE_FIRST_TEXT)
    guest.button("Hello!").click()
    assert spectator.page.wait_for_function("() => window.noted").json_value() == "Amona¡Hola!"

    guest.from_menu("Resign")
    guest.page.locator("dialog .primary").click()
    host.button("Rematch").click()
    expect(guest.page).to_have_title(re.compile("^● Your answer"))
    guest.page.locator(".offer .primary").click()
    expect(guest.page.locator(".stage")).to_have_attribute("data-turn", "true")
    wait_for(lambda: len(host.view()["entropy"]) == 2, "new randomness for the new game")
    spectator.wait_for_version(host.view()["version"])
    expect(spectator.page.locator(".stage button:not(.place):visible")).to_have_count(0)


def test_a_seat_moves_to_another_device_by_a_link_that_works_once(visit):
    first = visit().sit(game="three-towers", seats=["human", "human"])
    first.from_menu("Play on another device")
    path = invitation_link(first).split("#")[1]
    second = visit(path)
    second.button("Play here").click()
    second.page.locator("[data-move=roll]").click()
    wait_for(lambda: first.view()["steps"])
    second.go(path).button("Play here").click()
    expect(second.page.locator(".toast")).to_contain_text("used already")


@pytest.fixture
def impatient(tmp_path):
    with Server(tmp_path, "--limit=away-seconds=1") as server:
        yield server


def test_the_host_hands_an_abandoned_seat_to_a_bot_and_its_player_takes_it_back(visit, impatient):
    host, guest = seat_two(visit, impatient.url, impatient.url, first=2)
    guest.go("/")
    host.page.locator(".away").get_by_role("button", name="Let a bot play").click()
    expect(host.page.locator(".stage")).to_have_attribute("data-turn", "true")
    guest.go(f"/table/{host.table_id}").button("Take my seat back").click()
    expect(host.page.locator("[data-presence=here]")).to_have_count(2)
    assert [player["bot"] for player in host.view()["players"]] == [None, None]


def finished_record(server, game, rules):
    seat = open_table(server, game, rules=rules, entropy="ñ")
    view = seat.view()
    while not view["result"] and (view["steps"] < 30 or view["rolling"]):
        view = seat.do(next_command(view), view["version"])
    if not view["result"]:
        seat.do("resign")
    return seat.record()


def test_the_page_checks_a_file_and_catches_an_altered_roll_or_secret(visit, server, tmp_path):
    def verdict(record):
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        file.write_text(json.dumps(record))
        with visitor.page.expect_file_chooser() as choosing:
            visitor.button("Choose a saved game").click()
        choosing.value.set_files(file)
        expect(visitor.page.locator("h2")).to_have_text(file.name)
        return visitor.page.locator(".verdict").text_content()

    visitor = visit("/dice")
    for game, rules in [("three-towers", {"sides": 20}), ("towers", {"markers": 3, "dice": 4})]:
        record = finished_record(server, game, rules)
        rolls = [index for index, step in enumerate(record["steps"]) if step.startswith("roll")]
        assert "cannot vouch" in verdict(record)
        seen = {"commitment": record["proof"]["commitment"], "entropy": [], "rolls": {}}
        visitor.remember("dice.any", {"games": {"1": seen}})
        assert f"{len(rolls)} roll" in verdict(record)
        *others, face = record["steps"][rolls[-1]].split()
        altered = " ".join([*others, "2" if face == "1" else "1"])
        forged = {**record, "steps": [*record["steps"][: rolls[-1]], altered], "result": None}
        assert verdict(forged).startswith(f"Step {rolls[-1] + 1} is “{altered}”")
    swapped = {**record, "proof": {**record["proof"], "secret": "00"}}
    assert "does not match the commitment" in verdict(swapped)


def test_the_page_notices_a_record_that_differs_from_what_it_saw(visit, server):
    check = """async ([record, witness]) => {
      const { checkDice } = pageModule("features/online/proof.js");
      return (await checkDice(record, witness)).message.key;
    }"""
    page = visit().page
    record = finished_record(server, "three-towers", {"zombie": True})
    honest = {"commitment": record["proof"]["commitment"], "rolls": {"1": record["steps"][0]}}
    assert page.evaluate(check, [record, honest]) == "cli.verify.passed"
    assert page.evaluate(check, [record, honest | {"commitment": "0"}]) == "online.dice.swapped"
    other_roll = honest | {"rolls": {"1": "roll 9"}}
    assert page.evaluate(check, [record, other_roll]) == "online.dice.rewritten"

    texts = ["ñ🎲", *("x" * length for length in range(200))]
    digests = "async (texts) => texts.map(pageModule('features/online/sha256.js').sha256)"
    assert page.evaluate(digests, texts) == [hashlib.sha256(t.encode()).hexdigest() for t in texts]


def test_dice_notes_in_the_first_format_are_kept_and_added_to(visit, server):
    stored = (Path(__file__).parent / "fixtures" / "dice-notes-1.json").read_text()
    visitor = visit()
    opening = {"game": "three-towers", "seats": ["human", "open"]}
    table = visitor.context.request.post(f"{server.url}/api/tables", data=opening).json()
    visitor.upgrade_from({f"torreon.dice.{table['id']}": stored})
    visitor.page.goto(f"{server.url}/#/table/{table['id']}")
    join(visitor)

    def notes():
        return visitor.recall(f"dice.{table['id']}")["games"]["1"]

    wait_for(lambda: len(notes()["entropy"]) > 1, "this browser's randomness")
    before, after = json.loads(stored)["games"]["1"], notes()
    assert {**after, "entropy": after["entropy"][:1]} == before


def test_a_change_of_rules_is_asked_for_and_keeps_both_friends(visit):
    host, guest = seat_two(visit, game="towers", start="25,1,1/25,1,1 1 choose")
    host.button("New game: Short").tap()
    guest.button("Agree").click()
    expect(guest.page.locator("[data-layout]").first).to_be_visible()
    assert (guest.table_id, guest.view()["rules"]["supply"]) == (host.table_id, 10)
    expect(guest.page.locator("[data-presence=here]")).to_have_count(2)
