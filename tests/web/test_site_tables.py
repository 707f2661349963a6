"""The table's tests again, over the static site's transport, and the features that it carries."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.hosting import FileHost, built_site
from tests.support.client import http
from tests.support.server import wait_for
from tests.web import test_house_rules, test_three_towers, test_towers
from tests.web import test_table as test_sitting
from tests.web.site_visitor import SiteVisitor, site_launch
from tests.web.test_household import RELEASED, UNFINISHED, finish_the_released_game
from tests.web.test_players import expect_towns
from tests.web.visitor import PHONE
from torreon.engine import all_games, load
from torreon.kit import Order, make_kit
from torreon.records import Record
from torreon.table import Opening, open_table

FIXTURES = Path(__file__).parent / "fixtures"

LEAVE_A_REVIEW = """async (table) => {
  const { transport } = pageModule("transport/index.js");
  const leaving = new AbortController();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, message);
    if (!message.request.includes("review")) return;
    Worker.prototype.postMessage = postMessage;
    setTimeout(() => leaving.abort());
  };
  const review = transport.call("GET", `api/tables/${table}/review`, { signal: leaving.signal });
  return review.catch(({ name }) => name);
}"""

# The others are about drawing alone, or about the server's own failures.
ON_BOTH_TRANSPORTS = (
    test_three_towers.test_legal_plots_glow_and_the_others_say_why,
    test_three_towers.test_a_dead_end_does_not_glow_and_is_asked_about,
    test_three_towers.test_a_swap_is_previewed_before_it_is_made,
    test_three_towers.test_the_celebration_waits_for_the_last_chance,
    test_three_towers.test_a_double_click_is_one_action,
    test_house_rules.test_rules_are_switched_on_and_their_moves_are_drawn,
    test_towers.test_a_layout_is_one_tap,
    test_towers.test_an_attack_shows_both_throws_and_leaves_a_ruin,
    test_towers.test_growing_armies_can_stop_and_count,
    test_sitting.test_undo_brings_the_same_die_again,
    test_sitting.test_resigning_leads_to_a_rematch_with_a_running_score,
    test_sitting.test_a_record_goes_out_and_comes_back_as_a_replay,
    test_sitting.test_a_bad_record_names_the_step,
    test_sitting.test_an_unknown_table_says_so,
)
globals().update({test.__name__: test for test in ON_BOTH_TRANSPORTS})


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**site_launch(playwright)) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def regular(browser, tmp_path_factory):
    """One page for all these tests, so that Python starts once. Its host mislabels WebAssembly."""
    with FileHost(built_site(tmp_path_factory), {"wasm": "application/octet-stream"}) as host:
        visitor = SiteVisitor(browser, host.url, PHONE)
        yield visitor
        visitor.context.close()
    assert "/outside-the-site" not in host.asked


@pytest.fixture
def visit(regular):
    def open_site(path="/", size=PHONE):
        regular.page.set_viewport_size(size)
        regular.go("/").page.wait_for_selector(".home")
        # A tap elsewhere, or a test's first tap could make a double tap of the last test's last.
        regular.page.touchscreen.tap(1, 1)
        return regular.go(path)

    regular.problems.clear()
    yield open_site
    assert regular.problems == []


@pytest.mark.parametrize("game", all_games())
def test_one_secret_gives_one_record_on_the_server_and_in_the_browser(visit, server, game):
    wish = {"game": game, "rules": {"towers": 2}, "seats": ["hard", "easy"]}
    tables = f"{server.url}/api/tables"
    table = http().post(tables, json=wish).json()["id"]
    wait_for(lambda: http().get(f"{tables}/{table}").json()["result"], "the game to end")
    served = http().get(f"{tables}/{table}/record").json()

    opened = open_table(Opening(**wish), "device") | {"secret": served["proof"]["secret"]}
    visitor = visit()
    visitor.stored_rows([{"format": 1, "table": table, "version": 1, "event": opened}])
    visitor.go(f"/table/{table}").play_to_the_end()
    assert visitor.record() == served


def test_games_saved_in_the_first_format_open_and_play_on(visit):
    saved = json.loads((FIXTURES / "site-store-1.json").read_text(encoding="utf-8"))
    visitor = visit()
    visitor.stored_rows(saved["rows"])
    for table, expected in saved["views"].items():
        view = visitor.call("GET", f"api/tables/{table}")
        assert {name: view[name] for name in expected} == expected
    visitor.go(f"/table/{table}").page.wait_for_selector(".stage")
    visitor.tap_next()
    assert visitor.view()["version"] > expected["version"]


def test_the_last_releases_household_comes_through_and_a_servers_seats_are_left_alone(visit):
    stored = json.loads((RELEASED / "storage.json").read_bytes())
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
        bodies = database.execute("SELECT body FROM events WHERE table_id = ?", [UNFINISHED])
        log = [body for (body,) in bodies]
    # The same table, as the static site would have had it.
    host, key = json.loads(log[0])["host"], f"torreon.table.{UNFINISHED}"
    events = [json.loads(body.replace(host, "device")) for body in log]
    stored[key] = json.dumps({**json.loads(stored[key]), "token": "device"})
    visitor = visit().upgrade_from(stored)
    visitor.stored_rows(
        {"format": 1, "table": UNFINISHED, "version": version, "event": event}
        for version, event in enumerate(events, 1)
    )
    expect(visitor.page.locator(".saved li")).to_have_count(1)
    finish_the_released_game(visitor)
    assert stored.items() <= visitor.page.evaluate("({ ...localStorage })").items()

    visitor.open_file(FIXTURES / "players-backup-2.json")
    expect(visitor.page.get_by_role("alert")).to_contain_text("2 players")
    expect_towns(visitor, Ana=1, Iker=2)
    expect(visitor.page.locator(".saved li")).to_have_count(4)
    visitor.upgrade_from({"torreon.pace": '"instant"'})


def test_a_win_is_recorded_although_the_tab_closed_just_after_the_last_step(visit):
    ana = "a" * 16
    visitor = visit().sit(game="three-towers", seats=["human"] * 2, people=[ana, None])
    visitor.tap_next()
    table, view = visitor.table_id, visitor.view()
    resigning = """([id, version]) => pageModule("offline/python.js").python.ask(
      "commands",
      { command: "resign 2", version },
      { log: pageModule("offline/table-registry.js").liveTable(id) },
    )"""
    event = visitor.page.evaluate(resigning, [table, view["version"]])
    row = {"format": 1, "table": table, "version": view["version"] + 1, "event": event}
    visitor.go("/").stored_rows([row])
    visitor.page.reload()
    expect(visitor.page.locator(f".towns a[href$='{ana}']")).to_contain_text("1 win")


def test_a_game_saved_in_a_later_format_is_refused_and_kept(visit):
    row = {"format": 2, "table": "later", "version": 1, "event": {}}
    visitor = visit()
    visitor.stored_rows([row])
    expect(visitor.go("/table/later").page.get_by_role("alert")).to_contain_text("newer Torreón")
    assert row in visitor.stored_rows()


def test_removing_a_game_from_the_list_deletes_it(visit):
    visitor = visit().sit(game="towers", seats=["human"] * 2)
    table = visitor.table_id
    assert table in {row["table"] for row in visitor.stored_rows()}
    entry = visitor.go("/").page.locator(f"li:has(a[href$='{table}'])")
    entry.get_by_role("button").click()
    expect(visitor.page.locator("dialog")).to_contain_text("deleted from this device")
    visitor.page.locator("dialog .primary").click()
    expect(entry).to_have_count(0)
    assert table not in {row["table"] for row in visitor.stored_rows()}


def test_a_listed_game_that_the_store_lacks_leaves_the_list(visit):
    visitor = visit()
    hold = "async () => pageModule('household.js').holdTable('lost', 'device')"
    assert visitor.page.evaluate(hold)
    expect(visitor.go("/table/lost").page.get_by_role("alert")).to_contain_text("no such table")
    assert visitor.recall("table.lost") is None


def test_only_presets_have_kits_and_nothing_offers_a_server(visit):
    visitor = visit("/new/towers?preset=short")
    visitor.seat(0).click()
    seats = visitor.page.locator("dialog [data-kind]")
    kinds = seats.evaluate_all("(options) => options.map(({ dataset }) => dataset.kind)")
    assert set(kinds) == {"human", "random", "gentle", "easy", "medium", "hard"}
    visitor.button("Close").click()

    visitor.button("Print a set").click()
    expect(visitor.page.locator("dialog input[type=text]")).to_have_count(0)
    visitor.page.locator("dialog").get_by_label("Español").check()
    with visitor.page.expect_download() as download:
        visitor.page.locator("dialog .primary").click()
    kit = make_kit(Order(load("towers", "short"), "a4", "es"))
    assert Path(download.value.path()).read_bytes() == kit

    visitor = visit("/new/towers?supply=11")
    visitor.button("Print a set").click()
    expect(visitor.page.locator("dialog")).to_contain_text("for the presets only")
    visitor.go("/new/towers?head_start=2,0").button("Print a set").click()
    expect(visitor.page.locator("dialog")).to_contain_text("will not show your head start")


@pytest.mark.parametrize("game", all_games())
def test_the_rules_and_the_guided_game_are_the_servers(visit, server, game):
    visitor = visit(f"/learn/{game}")
    visitor.page.wait_for_selector(".stage")
    for route, body in {"rulebook": {"rules": {"players": 3}}, "lesson": {"commands": []}}.items():
        served = http().post(f"{server.url}/api/{route}", json={"game": game, **body}).json()
        assert visitor.call("POST", f"api/{route}", {"game": game, **body}) == served


def test_the_coach_gives_the_servers_estimates_and_offers_no_solving(visit, server):
    asked = {"game": "three-towers", "rules": {}, "position": "1.2.3,4.5,-/1.2.6,2,- 1 1,0 6"}
    visitor = visit().sit(game=asked["game"], seats=["human"] * 2, start=asked["position"])
    visitor.button("Hint").click()
    visitor.button("Every move and its chance").click()
    expect(visitor.page.locator("dialog")).to_contain_text("These chances are estimates")
    expect(visitor.page.locator("dialog")).not_to_contain_text("exact", ignore_case=True)
    visitor.button("Close").click()
    visitor.button("Hint").click()
    visitor.act(visitor.button("Pass").click)
    visitor.go(f"/table/{visitor.table_id}/review")
    expect(visitor.page.locator(".coach-mistakes")).to_contain_text("Better: Build the 6 on plot B")

    served = http().post(f"{server.url}/api/analysis", json=asked).json()
    here = visitor.call("POST", "api/analysis", asked)
    assert here == {**served, "solvable": False, "way_to_exact": None}


def test_leaving_a_long_review_stops_it_and_play_goes_on(visit):
    state, steps, lots = load("three-towers", players=6, stone=20).start(), [], random.Random(1)
    while len(steps) < 3000:
        steps.append(state.roll(lots) if state.rolling else lots.choice(state.moves()))
        state = state.after(steps[-1])
    visitor = visit().sit(record=Record(state.game.start(), tuple(steps)).to_json())

    with visitor.page.workers[0].expect_event("close"):
        assert visitor.page.evaluate(LEAVE_A_REVIEW, visitor.table_id) == "AbortError"
    assert visitor.view()["position"] == str(state)
