"""Both games, from the home page to the end, as people play them."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import DESKTOP, PHONE

GAMES = ["three-towers", "towers"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_one_tap_from_the_home_page_to_a_whole_game(visit, game, size):
    visitor = visit(size=size)
    visitor.play(game)
    faults = []
    visitor.play_to_the_end(lambda: faults.extend(visitor.layout_faults()))

    winner = ["Navarrería", "Clockwork baker"][visitor.view()["winner"] - 1]
    expect(visitor.prompt).to_have_text(f"{winner} wins!")
    assert faults + visitor.layout_faults() == []


@pytest.mark.parametrize(
    ("game", "rules"), [("three-towers", {"towers": 1}), ("towers", {"markers": 4, "defence": 1})]
)
def test_a_whole_game_by_keyboard_alone_in_spanish(visit, game, rules):
    visitor = visit(locale="es-ES", reduced_motion="no-preference")
    visitor.sit(game=game, rules=rules, seats=["human", "easy"])
    page = visitor.page
    ready = ".prompt[data-tone=ending], .stage[data-turn=true]:not(:has(.forced)) :focus"
    for _ in range(500):
        page.wait_for_selector(ready)
        if page.locator("[data-tone=ending]").count():
            break
        visitor.act(lambda: page.keyboard.press("Enter"))
    expect(visitor.prompt).to_contain_text("¡Gana")
    expect(page.get_by_role("log")).to_contain_text("saca")


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("three-towers", {"zombie": True, "sides": 20, "height": 2, "towers": 1, "stone": 13}),
        ("towers", {"markers": 3, "towers": 1, "defence": 1}),
    ],
)
def test_a_whole_game_with_real_dice_and_three_players(visit, game, rules):
    visitor = visit().sit(game=game, rules=rules, seats=["human", "human", "easy"], dice="real")
    visitor.play_to_the_end()
    assert visitor.view()["result"]["reason"] == "won"


@pytest.mark.parametrize(
    ("game", "rules", "start"),
    [
        ("three-towers", {}, "1.2.4,2.3,1/1.3.5,2.4,2 1 3,0 6"),
        ("three-towers", {"height": 6, "plots": 8, "sides": 20}, None),
        ("towers", {"towers": 8, "markers": 200}, None),
        ("towers", {"dice": 5, "defence": 5}, "8,1,1/4,3,3 1 choose"),
    ],
)
def test_any_two_player_table_fits_a_phone(visit, game, rules, start):
    visitor = visit(locale="es").sit(game=game, rules=rules, start=start, seats=["human", "human"])
    for _ in range(5):
        assert visitor.layout_faults() == []
        visitor.tap_next()
