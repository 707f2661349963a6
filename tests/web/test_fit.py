"""Crowded tables on small screens."""

from playwright.sync_api import expect

NARROW = {"width": 320, "height": 568}
SIDEWAYS = {"width": 740, "height": 340}

_SPILLING = """(selector) => [...document.querySelectorAll(selector)]
  .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight)
  .map((one) => one.textContent)"""


def test_every_one_of_eight_players_can_be_found(visit):
    start = "/".join(["4,3,3"] * 8) + " 8 choose"
    visitor = visit(size=NARROW).sit(
        game="towers", rules={"players": 8}, seats=["human"] * 8, start=start
    )
    expect(visitor.place("8a")).to_be_in_viewport(ratio=1)
    above = visitor.button("Show the players above")
    expect(above.locator(".banner")).to_have_count(6)
    above.click()
    expect(visitor.button("Show the players below")).to_be_enabled()
    visitor.from_menu("Stop and count")
    visitor.page.locator("dialog .primary").click()
    expect(visitor.page.locator(".score span").nth(7)).to_be_in_viewport(ratio=1)


def test_spanish_and_long_names_fit_upright_and_sideways(visit):
    visitor = visit(size=NARROW, locale="es")
    visitor.remember("odds", "on")
    for game, start in (
        ("three-towers", "1.2.4,2.3,1/1.3.5,2.4,2 1 3,0 6"),
        ("towers", "4,3,3/4,3,3 1 choose"),
    ):
        visitor.sit(game=game, seats=["human"] * 2, names=["W" * 24, "Ana"], start=start)
        for size in (SIDEWAYS, NARROW):
            visitor.page.set_viewport_size(size)
            visitor.page.evaluate(
                "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
            )
            assert visitor.layout_faults() == []
            assert visitor.page.evaluate(_SPILLING, ".picture-button, .tray") == []


def test_the_card_about_growing_armies_covers_no_tower(visit):
    start = "30,1,1/4,3,3 1 choose"
    visitor = visit(size=NARROW).sit(game="towers", seats=["human"] * 2, start=start)
    card, board = (visitor.page.locator(part).bounding_box() for part in (".endless", ".board"))
    assert card["y"] + card["height"] <= board["y"]


def test_a_long_refusal_leaves_the_legal_plot_to_be_tapped(visit):
    visitor = visit(size=NARROW, locale="es")
    visitor.sit(game="three-towers", seats=["human"] * 3, start="1,5,-/-,-,-/-,-,- 1 0,0,0 5")
    visitor.place("1b").click()
    expect(visitor.page.locator(".refusal")).to_contain_text("bloqueada")
    visitor.place("1a").click()
    expect(visitor.page.locator(".refusal")).to_be_empty()


def test_the_count_of_placed_markers_stays_below_the_goal(visit):
    visitor = visit(size={"width": 390, "height": 844}, locale="es")
    visitor.sit(game="towers", seats=["human"] * 2).place("1b").click()
    note = visitor.place("1b").get_by_text("+1", exact=True).bounding_box()
    goal = visitor.page.locator(".herald").bounding_box()
    assert note["y"] >= goal["y"] + goal["height"] - 2


def test_forced_colours_outline_the_legal_plots_and_the_mover(visit):
    visitor = visit(forced_colors="active")
    visitor.sit(game="three-towers", seats=["human"] * 2, start="1,3,-/-,-,- 1 0,0 2")
    edge = "(place) => getComputedStyle(place, '::before').borderTopStyle"
    assert [visitor.place(place).evaluate(edge) for place in ("1a", "1b")] == ["solid", "none"]
    plates = visitor.page.locator(".nameplate")
    expect(plates.first).to_have_css("outline-style", "solid")
    expect(plates.last).to_have_css("outline-style", "none")


def test_a_tables_title_is_hidden_exactly_while_it_does_not_fit(visit):
    page = visit().sit(game="three-towers", seats=["human", "easy"]).page
    for width, opacity in ((360, "1"), (280, "0"), (360, "1")):
        page.set_viewport_size({"width": width, "height": 640})
        expect(page.locator("h1")).to_have_css("opacity", opacity)
