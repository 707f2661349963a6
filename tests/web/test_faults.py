"""Faults that players of other online games have reported."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.client import next_command, open_table
from tests.support.server import Server, wait_for
from tests.web.friends import join, log_of, seat_of
from tests.web.line import Line


@pytest.fixture
def line(server):
    with Line(server) as running:
        yield running


def wait_until_connected(visitor):
    expect(visitor.page.locator("[data-presence=here]").first).to_be_attached()
    expect(visitor.page.locator(".connection")).to_be_empty()


def sit_with_script(visit, line, server, game="towers"):
    """A browser in seat 1, behind the line, and a script in seat 2."""
    visitor = visit(url=line.url).sit(game=game, seats=["human", "open"])
    own = seat_of(visitor, server)
    wait_for(lambda: own.view()["entropy"])
    rival = own.join()
    visitor.wait_for_version(3)
    wait_until_connected(visitor)
    return visitor, own, rival


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_move_made_as_the_connection_drops_is_sent_again_and_acts_once(visit, line, server, lost):
    visitor, own, _ = sit_with_script(visit, line, server)
    line.go_silent(to_server=lost == "the move")
    visitor.page.locator("[data-layout]").first.click()
    if lost == "its answer":
        wait_for(lambda: own.view()["steps"])
    line.drop()
    line.restore()
    visitor.wait_for_version(4)
    wait_until_connected(visitor)
    assert (own.view()["version"], own.view()["steps"]) == (4, 7)
    expect(visitor.page.locator(".toast")).to_have_count(0)


def test_a_late_yes_does_not_answer_a_different_question(visit, line, server):
    visitor, own, rival = sit_with_script(visit, line, server)
    visitor.wait_for_version(rival.do("coach")["version"])
    line.go_silent()
    visitor.page.locator(".offer .primary").click()
    version = rival.do("draw")["version"]
    with visitor.page.expect_response(f"**/api/tables/{own.id}"):
        line.drop()
        line.restore()
    visitor.wait_for_version(version)
    # Commands go in order, so once this one has acted the late one has had its chance.
    visitor.page.locator(".offer button:not(.primary)").click()
    visitor.wait_for_version(version + 1)
    assert (own.view()["result"], own.view()["offer"]) == (None, None)


def test_a_move_made_between_loading_the_page_and_opening_the_socket_is_seen(visit, line, server):
    player = open_table(server)
    line.sockets_pass.clear()
    visitor = visit(f"/table/{player.id}", url=line.url)
    visitor.wait_for_version(1)
    player.do("roll")
    line.sockets_pass.set()
    visitor.wait_for_version(2)


def test_a_socket_that_died_silently_is_noticed(visit, line, server):
    player = open_table(server, seats=["human", "open"])
    player.join()
    visitor = visit(url=line.url)
    visitor.page.clock.install()
    visitor.go(f"/table/{player.id}")
    expect(visitor.page.locator("[data-presence=away]")).to_have_count(2)
    line.go_silent()
    version = player.do("roll")["version"]
    visitor.page.clock.run_for(15_000)
    visitor.wait_for_version(version)


def test_the_log_is_not_doubled_after_a_reconnect(visit, line, server):
    player = open_table(server)
    visitor = visit(f"/table/{player.id}", url=line.url)
    for steps_while_away in (3, 0, 9):
        line.drop()
        expect(visitor.page.locator(".connection")).not_to_be_empty()
        for _ in range(steps_while_away):
            player.do(next_command(player.view()))
        line.restore()
        expect(visitor.page.locator(".connection")).to_be_empty()
    expect(visitor.page.locator(".log li")).to_have_count(12)
    seen = log_of(visitor)
    visitor.page.reload()
    expect(visitor.page.locator(".log li")).to_have_text(seen)


def test_a_join_whose_answer_is_lost_still_gets_its_seat(visit, server):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    host = open_table(server, seats=["open", "human"])
    guest = visit(f"/table/{host.id}")
    guest.page.route("**/join", lose_the_answer, times=1)
    join(guest)
    expect(guest.page.locator(".stage")).to_have_attribute("data-turn", "true")


def test_a_second_tab_a_restart_and_a_restored_backup_resume_by_themselves(visit, tmp_path):
    """It also runs under a path prefix."""
    home, backup = tmp_path / "home", tmp_path / "backup.sqlite"
    with Server(home, "--public-url", "https://example.org/games/torreon") as server:
        visitor = visit(url=f"{server.url}/games/torreon").sit(game="towers", seats=["human"] * 2)
        second_tab = visitor.context.new_page()
        second_tab.goto(visitor.page.url)
        second_tab.wait_for_selector(".stage")
        own = seat_of(visitor, server)
        server.stop()
        shutil.copy(home / "tables.sqlite", backup)
        expect(visitor.page.locator(".connection")).not_to_be_empty()
        visitor.page.locator("[data-layout]").first.click()
        server.start()
        expect(second_tab.locator(".stage")).to_have_attribute("data-version", "2")
        visitor.wait_for_version(2)
        assert own.view()["steps"] == 7

        server.stop()
        shutil.copy(backup, home / "tables.sqlite")
        server.start()
        visitor.wait_for_version(1)
