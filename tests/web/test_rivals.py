"""The bots' faces, and the card that ends a game."""

from playwright.sync_api import expect

ABOUT_TO_WIN = "4,3,3/0,1,0 1 attack:1:2b"


def test_a_beaten_rival_cheers_and_suggests_the_next(visit):
    visitor = visit().sit(
        game="towers",
        dice="real",
        seats=["human", "gentle"],
        names=["Ana", None],
        start=ABOUT_TO_WIN,
        keep_it_even=True,
    )
    page, face = visitor.page, visitor.page.locator(".nameplate .rival-face")
    expect(face).to_have_attribute("data-mood", "calm")
    for number in (6, 1, 2):
        visitor.button(f"Face {number}").click()
    expect(page.locator(".end-card")).to_have_attribute("data-outcome", "won")
    expect(face).to_have_attribute("data-mood", "lost")
    expect(page.locator(".head-start-slide")).to_contain_text("next game: Clockwork baker, 1 step.")
    assert visitor.layout_faults() == visitor.accessibility_faults() == []

    visitor.button("Next rival").tap()
    expect(face).to_have_attribute("data-level", "easy")
    view = visitor.view()
    seats = [(player["name"], player["bot"], player["head_start"]) for player in view["players"]]
    assert (seats, view["keep_it_even"]) == ([("Ana", None, 0), (None, "easy", 0)], True)

    visitor.from_menu("Resign")
    page.locator("dialog .primary").click()
    expect(page.locator(".end-card")).to_have_attribute("data-outcome", "lost")
    expect(face).to_have_attribute("data-mood", "won")
    expect(page.locator(".slide b")).to_have_text(["0", "1"])
    expect(visitor.button("Next rival")).to_have_count(0)
    visitor.button("Rematch").tap()
    expect(page.locator(".end-card")).to_have_count(0)
    expect(page.locator(".head-start-badge")).to_have_accessible_name("Head start: Ana, 1 step.")


def test_the_next_rival_brings_back_its_head_start_and_a_new_name(visit):
    visitor = visit()
    page = visitor.page
    visitor.add_player(0, "Ana")
    ana = page.evaluate("pageModule('players/people.js').people()[0].id")
    visitor.sit(game="towers", seats=["human", "easy"], people=[ana], head_start=[4, 0])
    visitor.sit(
        game="towers",
        dice="real",
        seats=["human", "gentle"],
        names=["Ana", None],
        people=[ana],
        start=ABOUT_TO_WIN,
    )
    for number in (6, 1, 2):
        visitor.button(f"Face {number}").click()
    page.wait_for_selector(".end-card")
    page.evaluate("""async () => {
      const { changePerson, people } = pageModule("players/people.js");
      changePerson(people()[0].id, { name: "Anita" });
    }""")
    visitor.button("Next rival").tap()
    expect(page.locator(".head-start-badge")).to_have_accessible_name("Head start: Anita, 4 steps.")
    expect(page.locator(".nameplate .name")).to_have_text(["Anita", "Clockwork piper"])


def test_a_blow_shows_on_both_faces_for_a_roll_and_a_move(visit):
    moods = """async ([game, log]) => {
      const { moodOf } = pageModule("table/nameplate.js");
      const face = pageModule("games/index.js").faceOf(game);
      return [1, 2, 3].map((seat) => moodOf(seat, { log }, face)).join(" ");
    }"""
    page = visit().page
    blast, roll = {"seat": 1, "step": "blast 2a"}, {"seat": 2, "step": "roll 3"}
    hit, miss = ({"seat": 3, "throw": {"target": "1b", "lost": lost}} for lost in (2, 0))
    assert page.evaluate(moods, ["three-towers", [blast, roll, roll]]) == "cheeky startled calm"
    assert page.evaluate(moods, ["three-towers", [blast, *[roll] * 3]]) == "calm calm calm"
    assert page.evaluate(moods, ["towers", [hit]]) == "startled calm cheeky"
    assert page.evaluate(moods, ["towers", [miss]]) == "calm calm calm"


def test_long_names_neither_widen_the_hint_nor_run_over_the_towers(visit):
    names = ["W" * 24, "M" * 24]
    start = "1.2,1.2,1.2/1.2,1.2,1.2 1 1,0 6"
    visitor = visit(locale="es-ES").sit(
        game="three-towers", seats=["human"] * 2, names=names, start=start, dice="real"
    )
    page = visitor.page
    page.locator("[data-verb=blast]").click()
    visitor.place("2a").click()
    visitor.act(page.locator("[data-confirm]").click)
    page.locator(".coach-bulb").click()
    page.wait_for_selector(".coach-standing")
    assert visitor.layout_faults() == []
    assert page.locator(".herald").evaluate("(line) => line.scrollHeight - line.clientHeight") <= 1
