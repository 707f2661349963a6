import re

from playwright.sync_api import expect

from tests.house.test_learning_server import BRIEF, RULES
from tests.support.server import Server

PEOPLE = ["human", "human"]
FAULTY = """from torreon.house.three_towers import Rule
class Faulty(Rule):
    name, text = "faulty", "The second seat cannot play."
    def after(self, state, step):
        assert state.seat == 1
        return super().after(state, step)
"""
ALLIES = """from torreon.house.three_towers import Rule
class Allies(Rule):
    name, text = "allies", "The first two seats win together."
    def wins_with(self, seat):
        return [1, 2] if seat < 3 else []
"""
LABELS = """from torreon.house.three_towers import Rule
class Labels(Rule):
    name, text = "labels", "A tower may be shielded, and another has a long name."
    def tower_label(self, state, place):
        if str(place) == "2c":
            return "<b>the tower</b> with the longest name in all Navarre"
        return "shielded" if str(place) == "1a" and state.recall("shield") else None
"""


def test_rules_are_switched_on_and_their_moves_are_drawn(visit):
    visitor = visit("/new/three-towers?house=steal")
    page = visitor.page
    page.get_by_role("switch", name="Two dice").click()
    page.wait_for_url("**house=steal%2Ctwo-dice")

    start = "1.2,1.3.4,2/1.2.4,3,2.5 1 2,0 -"
    rules = {"house": "steal,two-dice"}
    visitor.sit(game="three-towers", rules=rules, seats=PEOPLE, start=start, dice="real")
    for tap in ("[data-key='face:6']", "[data-key='face:1']", "[data-move='keep 6']"):
        visitor.act(page.locator(tap).click)
    expect(page.locator("[data-verb]")).to_have_count(8)
    assert visitor.layout_faults() == []
    for tap in ("[data-verb=steal]", "[data-place='2a']", "[data-place='1a']", "[data-confirm]"):
        visitor.act(page.locator(tap).click)
    page.locator("dialog button.primary").click()  # It gives up the chance to raze.
    visitor.wait_for_version(4)
    assert visitor.view()["position"] == "1.2.4,1.3.4,2/1.2,3,2.5 2 0,0 -"

    start = "2,0,1/1,3,1 1 place:3:1"
    visitor.sit(game="towers", rules={"house": "rebuild"}, seats=PEOPLE, start=start)
    visitor.act(visitor.place("1b").click)
    assert visitor.view()["position"] == "2,1,1/1,3,1 1 aim:1"


def test_a_memory_leaves_the_prompt_and_a_fault_replaces_it(visit, tmp_path):
    rule = tmp_path / "faulty.py"
    rule.write_text(FAULTY)
    opening = {"game": "three-towers", "rules": {"house": "faulty"}, "seats": ["human", "easy"]}
    with Server(tmp_path, "--house", rule) as server:
        visitor = visit(url=server.url).sit(**opening, start="-,-,-/-,-,- 1 0,0 2; used=1")
        expect(visitor.prompt).to_have_text(re.compile(r"\w.* The house rules remember: used = 1"))
        visitor.place("1a").click()
        expect(visitor.prompt).to_have_text(re.compile("^The house rule “faulty” failed"))


def test_a_label_is_shown_under_its_tower(visit, tmp_path):
    (tmp_path / "labels.py").write_text(LABELS)
    start = "1.2,-,-/-,-,- 1 0,0 -; coins=2; shield=1"
    with Server(tmp_path, "--house", tmp_path / "labels.py") as server:
        visitor = visit(url=server.url)
        visitor.sit(game="three-towers", rules={"house": "labels"}, seats=PEOPLE, start=start)
        tags = visitor.page.locator(".tower-label")
        expect(tags).to_have_text(["shielded", re.compile("^<b>the tower</b>")])
        expect(visitor.place("1a")).to_have_accessible_name(re.compile(r"\. shielded$"))
        expect(visitor.prompt).to_have_text(re.compile(r"remember: coins = 2\.$"))
        tag, plate = (
            tags.last.bounding_box(),
            visitor.page.locator(".nameplate").last.bounding_box(),
        )
        assert tag["y"] + tag["height"] <= plate["y"]
        assert visitor.layout_faults() == []
        visitor.place("2c").click()
        expect(visitor.page.locator(".refusal")).to_contain_text("in all Navarre.")


def test_the_coach_waits_for_the_rule_to_be_learnt(visit, tmp_path):
    (tmp_path / "brief.py").write_text(BRIEF)
    with Server(tmp_path, "--house", tmp_path / "brief.py") as server:
        visitor = visit(url=server.url).sit(game="towers", rules=RULES, seats=PEOPLE)
        visitor.button("Hint").click()
        hint = visitor.page.locator(".coach-hint")
        expect(hint).to_contain_text("The coach is learning the house rules")
        expect(hint.get_by_role("progressbar")).to_be_visible()
        expect(hint).to_contain_text("★", timeout=120_000)

        visitor.page.goto(f"{server.url}/#/analysis/towers?house=brief&markers=4")
        expect(visitor.page.locator(".lone-card")).to_contain_text("The coach is learning")
        expect(visitor.page.locator(".coach-line").first).to_be_visible(timeout=120_000)


def test_the_analysis_board_keeps_its_position_while_new_rules_are_learnt(visit):
    position = "3,2,1/1,0,4 2 choose"
    visitor = visit(f"/analysis/towers?position={position}")
    page = visitor.page
    running = {"state": "running", "share": 0.5, "seconds_left": 30}
    page.route("**/learning", lambda route: route.fulfill(json=running))
    page.route("**/api/analysis", lambda route: route.fulfill(status=503))
    page.locator(".coach-findings button", has_text="Towers").click()
    page.locator("dialog .house-rules summary").click()
    page.get_by_label("Plunder").check()
    visitor.button("Use these rules").click()
    expect(page.locator(".lone-card").get_by_role("progressbar")).to_be_visible()
    page.unroute("**/api/analysis")
    page.unroute("**/learning")
    expect(page.locator("#coach-text")).to_have_value(position)


def test_the_end_card_cheers_the_whole_team(visit, tmp_path):
    (tmp_path / "allies.py").write_text(ALLIES)
    with Server(tmp_path, "--house", tmp_path / "allies.py") as server:
        visitor = visit(url=server.url).sit(
            game="three-towers",
            rules={"house": "allies", "players": 3, "towers": 1},
            seats=["human"] * 3,
            names=["Ana", "Bea", "Iker"],
            start="1.2.3/-/- 3 0,0,0 1",
        )
        expect(visitor.page.locator(".last-word")).to_have_text("Hurrah for Ana and Bea!")
