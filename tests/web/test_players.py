"""A household remembers who plays, what they played last, and what they have won."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

FIXTURES = Path(__file__).parent / "fixtures"
BACKUP = FIXTURES / "players-backup-1.json"


def roll(visitor, face, build_on=None):
    visitor.act(visitor.button(f"Face {face}").click)
    if build_on:
        visitor.act(visitor.page.locator(f"[data-place='{build_on}'][data-legal]").click)


def expect_towns(visitor, **wins):
    towns = visitor.go("/").page.locator(".towns a")
    expect(towns).to_have_text(
        [re.compile(f"^{who}{count}{count} win") for who, count in wins.items()]
    )


def play_button(visitor, game):
    return visitor.page.locator(f"[data-game='{game}'] .play")


def stored(visitor):
    script = "pageModule('household.js').syncHousehold().then(() => ({ ...localStorage }))"
    return {key: json.loads(text) for key, text in visitor.page.evaluate(script).items()}


def with_storage(visitor, values):
    visitor.upgrade_from({key: json.dumps(value) for key, value in values.items()})


def save_backup(visitor):
    with visitor.page.expect_download() as download:
        visitor.go("/").unfold().button("Save a backup").click()
    return download.value.path().read_bytes()


def resign(visitor):
    visitor.from_menu("Resign")
    visitor.page.locator("dialog .primary").first.click()
    visitor.page.wait_for_selector(".end-card")


def test_a_win_counts_once_and_tomorrows_game_has_the_next_head_start(visit):
    visitor = visit("/new/three-towers?height=2&towers=1&keep_it_even=true")
    page = visitor.page
    page.wait_for_selector(".setup")
    visitor.add_player(0, "Ana", "La Magdalena")
    visitor.add_player(1, "Iker")
    page.get_by_label("Real dice").check()
    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    table = f"/table/{visitor.table_id}"
    for throw in ((1, "1a"), (1, "2a"), (2, "1a"), (1,)):
        roll(visitor, *throw)
    news = "Ana’s town grows. New pennants for Ana: A whole tower, Staircase."
    expect(page.locator(".reward")).to_have_accessible_name(news)
    page.reload()
    expect(page.locator(".reward")).to_have_accessible_name(news)
    assert visitor.layout_faults() == []
    expect_towns(visitor, Ana=1, Iker=0)
    expect(play_button(visitor, "three-towers")).to_contain_text("Iker with 1 step of head start")

    visitor.go(table).button("Undo").click()
    expect(page.locator(".end-card")).to_have_count(0)
    expect_towns(visitor, Ana=0, Iker=0)
    expect(play_button(visitor, "three-towers")).not_to_contain_text("head start")

    page.locator(".towns a").first.click()
    visitor.button("Name and banner").click()
    page.get_by_role("textbox").fill("Anita")
    visitor.button("Done").click()
    expect(page.locator("h1")).to_have_text("Anita’s town")
    roll(visitor.go(table), 3)
    page.locator(".reward").click()
    expect(page.locator("[data-feat][data-earned]")).to_have_count(2)
    expect(page.locator("[data-building=standing]")).to_have_count(1)
    assert visitor.accessibility_faults() == []

    visitor.go("/").play("three-towers")
    page.wait_for_selector(".stage[data-version]")
    view = visitor.view()
    players = [(one["name"], one["burgh"], one["head_start"]) for one in view["players"]]
    assert players == [("Anita", 6, 0), ("Iker", 1, 1)]
    assert (view["rules"]["height"], view["dice"], view["keep_it_even"]) == (2, "real", True)


def test_a_head_start_is_pictured_and_goes_into_the_link(visit):
    visitor = visit("/new/towers?preset=short&head_start=0,1")
    page = visitor.page
    armies = page.locator(".head-start .keep:first-child .count")
    expect(armies).to_have_text(["6", "8"])
    page.get_by_label("Head start for Navarrería: more").click(click_count=3)
    expect(armies).to_have_text(["8", "4"])
    page.get_by_role("switch", name="Keep it even").check()
    expect(page).to_have_url(re.compile(r"\?supply=10&head_start=2,0&keep_it_even=true$"))
    visitor.button("Players: more").click()
    expect(armies).to_have_text(["8", "4", "4"])


def test_a_backup_merges_twice_is_harmless_and_a_bad_one_changes_nothing(visit):
    visitor = visit()
    page, alert = visitor.page, visitor.page.get_by_role("alert")
    visitor.open_file(BACKUP)
    expect(alert).to_contain_text("2 players: Ana, <b>Iker.")
    expect_towns(visitor, **{"Ana": 1, "<b>Iker": 0})
    expect(play_button(visitor, "towers")).to_contain_text("Ana with 3 steps of head start")
    expect(play_button(visitor, "towers")).to_contain_text("Short")
    backup = json.loads(BACKUP.read_bytes())
    assert json.loads(save_backup(visitor)) == {**backup, "format": 2, "games": []}

    before, (ana, iker) = stored(visitor), backup["players"]
    renamed = {**ana, "name": "Other", "changed": ana["changed"] + 1}
    for content, said in (
        (BACKUP.read_text(encoding="utf-8")[:400], "cut short"),
        (json.dumps({**backup, "format": 3}), "newer Torreón"),
        (json.dumps({**backup, "players": [renamed, {**iker, "burgh": 9}]}), "“players[1].burgh”"),
        (json.dumps(backup).replace("Ana", "Begoña"), "not in UTF-8"),
        (json.dumps({**backup, "players": []}), "It has no players."),
        (json.dumps(backup), "restored, with 2"),
    ):
        visitor.open_file(content.encode("cp1252"))
        expect(alert).to_contain_text(said)
        assert stored(visitor) == before

    # Ana was also added on another device, and won another game there.
    won = {"f" * 16: ana["results"]["0123456789abcdef"]}
    elsewhere = {**backup, "players": [{**ana, "id": "c" * 16, "created": 1, "results": won}]}
    visitor.open_file(json.dumps(elsewhere).encode())
    visitor.button("The same player").click()
    expect(alert).to_contain_text("1 player")
    expect_towns(visitor, **{"Ana": 2, "<b>Iker": 0})

    page.locator(".towns a").first.click()
    visitor.button("Name and banner").click()
    visitor.button("Remove this player").click()
    visitor.button("Yes, remove").click()
    expect(visitor.seat(0)).to_have_text("<b>Iker")


def test_what_was_stored_before_carries_over_and_a_new_player_meets_gentle(visit):
    visitor = visit()
    with_storage(visitor, json.loads((FIXTURES / "players-storage-1.json").read_bytes()))
    expect_towns(visitor, Ana=1)
    expect(play_button(visitor, "towers")).to_contain_text(
        re.compile("Ana with 3 steps.*Keep it even.*Short · Real dice")
    )

    # This server has never heard of that household, so the browser's copy must be enough.
    visitor.upgrade_from(json.loads((FIXTURES / "players-storage-2.json").read_bytes()))
    expect(visitor.page.locator(".saved li")).to_have_count(0)
    expect_towns(visitor, Ana=1, Iker=1)

    seats = [("human", "Maite"), ("hard", ""), ("human", "Unai")]
    released = [{"kind": kind, "name": name} for kind, name in seats]
    with_storage(visitor, {"torreon.seats": released, "torreon.name": "Ane"})
    expect(visitor.seat(0)).to_have_text("Maite")
    expect(visitor.seat(1)).to_have_attribute("data-kind", "hard")
    assert sorted(visitor.page.locator(".towns bdi").all_inner_texts()) == ["Ane", "Maite", "Unai"]

    visitor.add_player(0, "Leire")
    expect(visitor.seat(1)).to_have_attribute("data-kind", "gentle")


def test_two_nameless_children_stay_two_and_a_renamed_one_stays_one(visit):
    here, there = visit(), visit()
    for visitor in (here, there):
        expect(visitor.page.locator(".towns")).to_contain_text("No players here yet")
        visitor.play("towers")
        visitor.page.wait_for_selector(".stage")
    here.go("/").open_file(save_backup(there))
    here.button("Two different players").click()
    expect_towns(here, **{"Navarrería": 0, "San Cernin": 0})

    there.page.locator(".towns a").click()
    there.button("Name and banner").click()
    there.page.get_by_role("textbox").fill("Unai")
    there.button("Done").click()
    here.open_file(save_backup(there))
    expect_towns(here, Navarrería=0, Unai=0)
    expect(here.page.locator(".saved li")).to_have_count(2)


def test_the_picker_keeps_no_unused_player_and_no_two_that_look_alike(visit):
    visitor = visit()
    visitor.add_player(1, "Iker")
    expect(visitor.page.locator(".towns bdi")).to_have_text(["Iker"])
    for _ in range(2):
        visitor.seat(0).click()
        visitor.button("New player").click()
        visitor.page.get_by_role("radio", name="Rochapea").check()
        visitor.button("Done").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("Another player has this banner")
    expect(visitor.page.locator(".towns bdi")).to_have_text(["Iker", "Rochapea"])


def test_a_head_start_stays_with_its_player_and_slides_at_any_of_their_tables(visit):
    visitor = visit("/new/towers?preset=short&head_start=2,0&keep_it_even=true")
    page, badge = visitor.page, play_button(visitor, "towers").locator(".head-start-badge")
    armies = page.locator(".head-start .keep:first-child .count")
    expect(armies).to_have_text(["8", "4"])
    visitor.add_player(0, "Ana")
    expect(armies).to_have_text(["8", "8"])

    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    first = f"/table/{visitor.table_id}"
    resign(visitor)
    page.go_back()
    expect(armies).to_have_text(["8", "6"])
    visitor.go(first).button("Rematch").click()
    expect(page.locator(".end-card")).to_have_count(0)
    visitor.go("/").play("towers")
    page.wait_for_selector(".stage[data-version]")
    resign(visitor.go("/").go(first))
    visitor.go("/")
    expect(badge).to_have_text("2")
