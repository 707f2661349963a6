"""A household's players, wins and games follow it from device to device."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.server.test_households import own_device
from tests.support.client import open_table
from tests.support.server import Server, wait_for
from tests.web.friends import invitation_link, join, seat_of
from tests.web.test_players import (
    FIXTURES,
    expect_towns,
    play_button,
    roll,
    save_backup,
    stored,
    with_storage,
)

# The last release made these three files together: Ana and Iker have each won a game, and have
# one under way at their own table, while Iker has a rematch under way online.
RELEASED = FIXTURES / "household-1"
UNFINISHED, ONLINE = "b7b1bd92151bc2b631ce", "45bdbdec9a5918bca93c"


def finish_the_released_game(visitor):
    expect_towns(visitor, Ana=1, Iker=1)
    expect(play_button(visitor, "three-towers")).to_contain_text("Iker with 1 step of head start")
    visitor.page.locator(".unfinished li", has_text="Ana").locator(".resume").click()
    roll(visitor, 5, "2a")
    roll(visitor, 1)
    expect(visitor.page.locator(".reward")).to_have_count(1)
    expect_towns(visitor, Ana=1, Iker=2)
    expect(play_button(visitor, "three-towers")).not_to_contain_text("head start")


def device_link(visitor):
    visitor.go("/").unfold().button("Add a device").click()
    link = invitation_link(visitor)
    visitor.button("Close").click()
    return link.partition("#")[2]


def test_the_last_releases_household_comes_through_and_goes_on_elsewhere(visit, tmp_path):
    texts = json.loads((RELEASED / "storage.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        old = visit(url=server.url)
        # Of the online game, that release kept only the name that Iker gave.
        old.page.add_locator_handler(old.button("The same player"), lambda button: button.click())
        old.upgrade_from(texts)
        backup = json.loads(save_backup(old))
        then = json.loads((RELEASED / "backup.json").read_bytes())
        for content in (backup, then):
            content["players"].sort(key=lambda player: player["id"])
        assert {**then, "format": 2, "games": backup["games"]} == backup
        proven = ["proof" in game["record"] for game in backup["games"]]
        assert proven == [False, False, True, False]
        iker = next(player["id"] for player in backup["players"] if player["name"] == "Iker")
        assert iker in backup["games"][-1]["people"]
        old.go(f"/table/{ONLINE}/replay?game=1").button("Check the dice").click()
        expect(old.page.locator(".verdict")).to_have_attribute("data-passed", "true")

        new = visit(device_link(old), url=server.url)
        expect(new.page.locator(".saved li")).to_have_count(3)
        finish_the_released_game(new)
        old.page.evaluate("dispatchEvent(new Event('focus'))")
        expect_towns(old, Ana=1, Iker=2)
        new.go(f"/table/{ONLINE}").button("Play as Iker").click()
        expect(new.page.locator("[data-you]")).to_contain_text("Iker")
        new.go(f"/table/{ONLINE}/replay?game=1").button("Check the dice").click()
        expect(new.page.locator(".verdict")).to_contain_text("cannot vouch")
        expect(new.page.locator(".verdict")).to_have_attribute("data-passed", "false")
        for visitor in (old, new):
            visitor.page.close()


def test_a_name_from_an_earlier_releases_online_game_is_not_matched_without_a_yes(visit, server):
    guest, visitor = open_table(server, seats=("human", "open")).join("Ana"), visit()
    held = {"id": guest.id, "token": guest.token, "seen": 1, "summary": guest.view()}
    before = json.loads((FIXTURES / "players-storage-1.json").read_bytes())
    no = visitor.button("Two different players")
    visitor.page.add_locator_handler(no, lambda button: button.click())
    with_storage(visitor, {**before, f"torreon.table.{guest.id}": held})
    assert stored(visitor)[f"torreon:/:game.{guest.id}"]["version"] == guest.view()["version"]
    assert guest.view()["people"] == [None, None]


def test_a_backup_brings_back_the_games_and_one_under_way_still_counts(visit):
    visitor = visit()
    for _ in range(2):
        with visitor.page.expect_file_chooser() as chooser:
            visitor.unfold().button("Restore a backup").click()
        chooser.value.set_files(FIXTURES / "players-backup-2.json")
        expect(visitor.page.get_by_role("alert")).to_contain_text("2 players")
        expect(visitor.page.locator(".saved li")).to_have_count(4)
        visitor.page.reload()
    finish_the_released_game(visitor)


def test_a_backup_has_each_table_of_one_file_and_no_game_that_was_left(visit, server):
    visitor, tables = visit(), []
    for _ in range(2):
        tables.append(visitor.sit(game="towers", seats=["human"] * 2).table_id)
        visitor.remember(f"source.{tables[-1]}", "f11e")
    seat_of(visitor, server).do("rematch supply=10")
    sources = {game["source"] for game in json.loads(save_backup(visitor))["games"]}
    assert sources == {f"{tables[0]}-1", f"{tables[1]}-2"}


def test_a_game_at_a_device_that_is_behind_does_not_undo_a_new_name(visit):
    phone = visit()
    phone.add_player(0, "Ana")
    tablet = visit(device_link(phone))
    with tablet.page.expect_response("**/api/household/sync"):
        expect(tablet.seat(0)).to_have_text("Ana")
        tablet.page.reload()
    phone.page.locator(".towns a").click()
    phone.button("Name and banner").click()
    phone.page.get_by_role("textbox").fill("Anita")
    phone.button("Done").click()
    stored(phone)
    tablet.play("towers")

    def players():
        return [entry for key, entry in stored(phone).items() if ":player." in key]

    wait_for(lambda: "rival" in players()[0], "the tablet's change")
    assert [player["name"] for player in players()] == ["Anita"]


def test_online_wins_are_kept_for_a_new_guest_a_new_host_and_a_moved_seat(visit, server):
    host = visit()
    host.button("Invite someone").first.click()
    host.page.get_by_label("Your name (optional)").fill("Ana")
    host.page.locator("dialog form .primary").click()
    host.page.wait_for_selector(".invitation")
    guest = join(visit(f"/table/{host.table_id}"), "Iker")
    ana, iker = seat_of(host, server), seat_of(guest, server)
    guest.from_menu("Play on another device")
    moved = visit(invitation_link(guest).partition("#")[2])
    moved.button("Play here").click()
    moved.page.wait_for_selector(".stage")
    for visitor in (host, guest, moved):
        visitor.page.goto("about:blank")

    # No page sees either ending.
    for roller, loser in ((ana, ana), (iker, iker)):
        roller.do("roll")
        loser.do("resign")
        ana.do("rematch")
        iker.do("accept")
    expect_towns(host, Ana=1)
    expect_towns(guest, Iker=1)
    expect_towns(moved, Iker=1)


def test_two_phones_join_up_play_each_other_and_are_deleted_together(visit):
    one, other = visit(), visit()
    one.add_player(0, "Ana")
    other.add_player(0, "Iker", "Rochapea")
    other.go(device_link(one))
    expect(other.page.locator(".caution")).to_contain_text("none is lost: Iker")
    other.button("Join the household").click()
    expect(other.page.locator(".towns a")).to_have_count(2)
    expect(other.seat(0)).to_have_text("Iker")

    one.button("Invite someone").first.click()
    one.page.locator("dialog form .primary").click()
    one.page.wait_for_selector(".invitation")
    other.go(f"/table/{one.table_id}").button("Join the game").click()
    expect(other.page.locator("[data-you]")).to_contain_text("Iker")
    expect(one.page.locator("[data-you]")).to_contain_text("Ana")

    one.go("/").unfold().button("Delete all players and games").click()
    one.button("Yes, remove").click()
    for visitor in (one, other):
        expect(visitor.go("/").page.locator(".towns")).to_contain_text("No players here yet")
        expect(visitor.page.locator(".saved li")).to_have_count(0)


def test_deleting_leaves_no_names_and_the_computer_can_still_give_players_back(visit, tmp_path):
    texts = json.loads((RELEASED / "storage.json").read_bytes())
    elsewhere = {"torreon.table.static": json.dumps({"id": "static", "token": "device"})}
    players = {key: text for key, text in texts.items() if ".table." not in key}
    with Server(tmp_path) as server:
        secret = own_device(server, f"sqlite:///{tmp_path / 'tables.sqlite'}").make_pass()
        visitor = visit(url=server.url).upgrade_from(players | elsewhere)
        visitor.go(f"/household/{secret}").button("Join the household").click()
        expect_towns(visitor, Ana=1, Iker=1)
        visitor.unfold().button("Delete all players and games").click()
        with visitor.page.expect_response("**/api/household/join"):
            visitor.button("Yes, remove").click()
        expect(visitor.page.locator(".towns")).to_contain_text("No players here yet")
        left = visitor.page.evaluate("({ ...localStorage })")
        assert [key for key, text in left.items() if "Ana" in text or "Iker" in text] == []
        assert "torreon.table.static" in left
        # As after a reload that cut the last answer off, this browser does not know its rights.
        visitor.remember("household", {**visitor.recall("household"), "steward": False})
        visitor.page.reload()
        visitor.unfold().button("Give a phone its players back").click()
        expect(visitor.page.locator("dialog")).to_contain_text("No other device")


def test_a_request_that_fails_at_the_end_loses_no_win(visit):
    visitor = visit()
    visitor.page.route("**/api/household/**", lambda route: route.abort())
    visitor.go("/new/three-towers?height=2&towers=1").add_player(0, "Ana")
    visitor.add_player(1, "Iker")
    visitor.page.get_by_label("Real dice").check()
    visitor.button("Start the game").click()
    for throw in ((1, "1a"), (1, "2a"), (2, "1a"), (1,)):
        roll(visitor, *throw)
    visitor.button("Rematch").click()
    visitor.page.unroute_all()
    expect_towns(visitor, Ana=1, Iker=0)


def test_the_dice_notes_last_as_long_as_the_game_is_listed(visit, server):
    host = open_table(server, seats=("human", "open"))
    visitor = join(visit(f"/table/{host.id}"))
    guest = seat_of(visitor, server)
    for number in range(2, 6):
        host.do("resign")
        host.do("rematch")
        guest.do("accept")
        wait_for(lambda: host.view()["entropy"], f"the randomness for game {number}")
    assert list(visitor.recall(f"dice.{host.id}")["games"]) == ["1", "2", "3", "4", "5"]
    visitor.go("/").button("Remove from the list").click()
    visitor.page.locator("dialog .primary").click()
    expect(visitor.page.locator(".saved li")).to_have_count(0)
    assert visitor.recall(f"dice.{host.id}") is None


def test_a_last_variant_that_was_as_written_is_now_called_standard(visit):
    said = [{"key": "three-towers.preset.as-written", "params": {}}]
    last = {"format": 1, "rules": {"dead_ends": True}, "said": said, "dice": "server"}
    visitor = visit().upgrade_from({"torreon.variant.three-towers": json.dumps(last)})
    expect(visitor.page.locator("[data-game='three-towers'] .play")).to_contain_text("Standard")
