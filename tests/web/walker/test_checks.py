"""Each of the walker's checks fires when the page is spoilt in its way."""

from functools import partial

import pytest

from tests.web.walker.browser import WalkingVisitor
from tests.web.walker.checks import faults_in, reopened_faults
from tests.web.walker.presses import reopen, sit
from tests.web.walker.walk import Walk

TABLE = {"game": "towers", "seats": ["human", "human"], "names": ["Ana", "Iker"]}

# Each spoils the page, in which `$` finds an element and `note` adds a sentence with a style.
SPOILERS = {
    "page error: boom": "setTimeout(() => { throw new Error('boom'); })",
    "page error: logged": "console.error('logged')",
    "raw value": "$('.prompt').append(` ${undefined}`)",
    "too wide": "note('position: absolute; top: 0; left: 100%')",
    "cut off": "note('position: fixed; top: 0; width: 20px; overflow: hidden')",
    "spills out": "note('translate: 0 -99px', $('.actions button'))",
    "overlap": "for (const _ of 'ab') note('position: absolute; top: 0')",
    "covered": "note('position: fixed; inset: 0; z-index: 99')",
    "disagrees: the board names": "$('[data-seat]').ariaLabel = 'Iker'",
    "disagrees: the board has": "$('[data-place]').remove()",
    "disagrees: 1a holds": "$('[data-place]').replaceChildren('7')",
    "disagrees: it is the turn": "delete $('[data-moving]').dataset.moving",
    "nothing to do: the page": "$('#page').inert = true",
    "nothing to do: it is": "while ($('.stage button')) $('.stage button').remove(); keepPlaces()",
}
_SPOIL = """() => {
  const $ = (selector) => document.querySelector(selector);
  const places = [...document.querySelectorAll("[data-place]")];
  const keepPlaces = () => places.forEach((place) => {
    delete place.dataset.legal;
    $(".places").append(place);
  });
  const note = (style, holder = $("#page")) => {
    const element = Object.assign(document.createElement("p"), { textContent: "Unbreakable" });
    element.style.cssText = style;
    holder.append(element);
  };
  SPOILER;
}"""
_REDRAW = """async () => {
  document.querySelector("#page").inert = false;
  pageModule("router.js").showPage();
}"""


@pytest.fixture(scope="module")
def seated(browser, seeded):
    with WalkingVisitor(browser, seeded) as visitor:
        visitor.prepare("0" * 64)
        sit(visitor.page, TABLE)
        assert faults_in(visitor.observe()) == []
        yield visitor


@pytest.fixture
def visitor(seated):
    yield seated
    seated.page.evaluate(_REDRAW)
    seated.observe()


def assert_found(fault, faults):
    assert any(found.startswith(fault) for found in faults), faults


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_spoilt_page_is_found_out(visitor, fault):
    visitor.page.evaluate(_SPOIL.replace("SPOILER", SPOILERS[fault]))
    assert_found(fault, faults_in(visitor.observe()))


def test_a_screen_that_lags_behind_its_table_is_stuck(visitor):
    visitor.page.evaluate("document.querySelector('.stage').dataset.version = 0")
    assert_found("stuck", faults_in(visitor.observe(patience_ms=0)))


def test_a_screen_is_held_to_the_tables_ending_turn_and_names(visitor):
    seen = visitor.observe()
    seen["view"] |= {"ending": {"key": "result.win"}, "turn": False}
    seen["stage"] |= {"ending": "Iker wins!", "titles": ["Ana", "Ana"]}
    for fault in ("disagrees: the page does not say", "disagrees: a place is offered", "alike"):
        assert_found(fault, faults_in(seen))


def test_a_reopened_game_is_held_to_the_one_exported(visitor):
    before = visitor.observe()["view"]
    reopen(visitor.page)
    after = visitor.observe()["view"]
    assert reopened_faults(before, after) == []
    assert_found(
        "reopened: players", reopened_faults(before, {**after, "players": after["players"][::-1]})
    )
    assert_found("reopened: steps", reopened_faults({**before, "steps": 1}, after))
    assert reopened_faults(before, {**after, "steps": 1, "position": "later"}) == []
    assert_found("reopened: the record did not open", reopened_faults(before, None))


def test_a_report_has_the_seed_the_presses_and_a_screenshot(visitor, tmp_path):
    walk = Walk(visitor, 7, tmp_path)
    walk.press("do nothing", lambda: None)
    walk.press("break it", partial(visitor.page.evaluate, "console.error('broken')"))
    screenshot = tmp_path / "server-7-2.png"
    assert walk.report().splitlines()[2:] == [
        "   1 do nothing",
        "   2 break it",
        "FAULT page error: broken",
        f"      see {screenshot}",
        "To repeat it: make walk SEEDS=7 PRESSES=2 HOSTS=server",
    ]
    assert screenshot.read_bytes().startswith(b"\x89PNG")
