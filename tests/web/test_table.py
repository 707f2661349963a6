"""Everything around the moves: undo, rematch, records, and coming back later."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.visitor import DESKTOP

TWO = {"game": "three-towers", "seats": ["human", "human"]}


def test_undo_brings_the_same_die_again(visit):
    visitor = visit(size=DESKTOP).sit(**TWO, start="1.2,-,-/-,-,- 1 0,0 -")
    lines = visitor.page.locator(".log li")
    visitor.button("Roll").click()
    expect(lines.first).to_contain_text("rolls")
    rolled = lines.first.inner_text()
    visitor.button("Undo").click()
    expect(lines).to_have_text(["Nothing yet."])
    visitor.button("Roll").click()
    expect(lines.first).to_have_text(rolled)


def test_resigning_leads_to_a_rematch_with_a_running_score(visit):
    visitor = visit().sit(**TWO, names=["Ana", "Iker"])
    visitor.from_menu("Resign")
    visitor.button("Ana").click()
    expect(visitor.prompt).to_have_text("Iker wins by resignation.")
    visitor.button("Rematch").click()
    expect(visitor.prompt).to_contain_text("Iker: Your turn")
    expect(visitor.page.locator(".score")).to_have_accessible_name("Games won: Ana 0, Iker 1")


def test_a_record_goes_out_and_comes_back_as_a_replay(visit):
    visitor = visit().sit(**TWO, dice="real")
    visitor.button("Face 2").click()
    expect(visitor.place("1a")).to_have_attribute("data-legal", "")
    visitor.place("1a").click()
    visitor.wait_for_version(3)
    visitor.from_menu("Agree a draw")
    visitor.page.locator("dialog .primary").click()
    expect(visitor.prompt).to_contain_text("draw")
    with visitor.page.expect_download() as download:
        visitor.from_menu("Export the record")
    text = Path(download.value.path()).read_text(encoding="utf-8")
    assert json.loads(text)["steps"] == ["roll 2", "build 1a"]

    other = visit()
    other.open_file(text.replace("\n", "\r\n").encode("utf-16"))
    other.button("Replay").click()
    other.page.get_by_role("slider").fill("2")
    expect(other.prompt).to_have_text("After step 2 of 2. The players agree to a draw.")
    expect(other.place("1a")).to_have_accessible_name("Navarrería, A: 2; takes 3 to 5")
    other.button("Previous step").click()
    other.button("Play on from here").click()
    expect(other.prompt).to_contain_text("Where does the 2 go?")


def test_a_bad_record_names_the_step(visit):
    visitor = visit()
    visitor.open_file(b'{"format": 1, "game": "three-towers", "steps": ["roll 1", "roll 9"]}')
    expect(visitor.page.get_by_role("alert")).to_contain_text("Step 2")


def test_closing_the_tab_and_killing_the_server_lose_nothing(visit, tmp_path):
    with Server(tmp_path) as server:
        visitor = visit(size=DESKTOP, url=server.url).sit(**TWO, start="-,-,-/-,-,- 1 0,0 2")
        visitor.place("1b").click()
        visitor.wait_for_version(2)
        server.kill()
        expect(visitor.page.locator(".connection")).to_contain_text("Reconnecting")
        visitor.button("Roll").click()
        server.start()
        expect(visitor.page.locator(".log")).to_contain_text("San Cernin rolls")

        visitor.page.close()
        visitor.page = visitor.context.new_page()
        visitor.go("/").page.get_by_role("link", name="The Three Towers").click()
        expect(visitor.page.locator(".log li").first).to_have_text(
            "Navarrería builds the 2 on plot B."
        )
        expect(visitor.page.locator(".log").get_by_text("San Cernin rolls")).to_have_count(1)


def test_a_table_held_in_the_first_format_is_still_offered(visit, server):
    visitor = visit()
    opening = {**TWO, "names": ["Ana", None]}
    table = visitor.context.request.post(f"{server.url}/api/tables", data=opening).json()
    held = json.loads((Path(__file__).parent / "fixtures" / "held-table-1.json").read_text())
    visitor.upgrade_from({f"torreon.table.{table['id']}": json.dumps({**held, **table})})
    visitor.page.get_by_role("link", name="Ana").click()
    expect(visitor.button("Roll")).to_be_visible()


def test_names_in_any_script_stay_text(visit):
    names = ["<img src=x onerror=alert(1)>", "مريم {who} 李"]
    visitor = visit(size=DESKTOP).sit(**TWO, names=names, start="-,-,-/-,-,- 1 0,0 2")
    visitor.button("Pass").click()
    expect(visitor.page.locator(".name")).to_have_text(names)
    expect(visitor.page.locator(".log")).to_contain_text(f"{names[0]} passes.")
    expect(visitor.prompt).to_contain_text(names[1])
    expect(visitor.page.locator("img")).to_have_count(0)


def test_an_unknown_table_says_so(visit):
    visitor = visit("/table/nowhere")
    expect(visitor.page.get_by_role("alert")).to_contain_text("table")
