"""People keep their names and banners wherever a game is shown again, and no game is lost."""

import json

from playwright.sync_api import expect

from tests.records.samples import FIXTURES, text


def check_file(visitor, path):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("Choose a saved game").click()
    chooser.value.set_files(path)


def seated(view):
    return [(player["name"], player["burgh"], player["bot"]) for player in view["players"]]


def test_an_earlier_game_is_replayed_exported_and_reopened_as_it_was(visit, tmp_path):
    opening = {"seats": ["human"] * 2, "names": ["Ana", "Iker"], "burghs": [5, 2], "dice": "real"}
    visitor = visit().sit(game="three-towers", **opening)
    page, people = visitor.page, seated(visitor.view())
    page.locator(".face-button").first.click()
    visitor.wait_for_version(2)
    visitor.from_menu("Resign")
    visitor.button("Ana").click()
    visitor.button("Rematch").click()
    visitor.wait_for_version(4)
    visitor.from_menu("Earlier games")
    page.get_by_role("link", name="Iker wins by resignation.").click()
    with page.expect_download() as download:
        visitor.button("Export the record").click()
    download.value.save_as(saved := tmp_path / "game.json")

    for _ in range(2):
        visitor.go("/").open_file(saved)
        visitor.button("Replay").click()
        visitor.button("Play on from here").wait_for()
    assert (seated(visitor.view()), visitor.view()["dice"]) == (people, "real")
    expect(visitor.go("/").page.locator(".saved li")).to_have_count(2)
    expect(page.locator(".unfinished")).to_contain_text("To play: Iker")
    visitor.unfold().page.get_by_text("1 finished game").click()
    page.get_by_role("link", name="Iker wins by resignation.").click()

    visitor.from_menu("Analyse this position")
    page.wait_for_selector(".coach-analysis")
    page.reload()
    expect(page.locator(".nameplate .name")).to_have_text(["Ana", "Iker"])
    page.locator(".coach-findings .menu button").first.click()
    visitor.button("Start the game").click()
    page.wait_for_selector(".stage[data-version]")
    assert (seated(visitor.view()), visitor.view()["dice"]) == (people, "real")


def test_a_stand_in_is_marked_and_gives_the_seat_back_at_one_device(visit):
    visitor = visit()
    visitor.open_file(FIXTURES / "stand-in.json")
    visitor.button("Carry on playing").click()
    names = visitor.page.locator(".nameplate .name")
    expect(names.nth(1)).to_have_text("Bot for Ana (Navarrería)")
    visitor.button("Bring Ana (Navarrería) back").click()
    expect(names.nth(1)).to_have_text("Ana (Navarrería)")
    expect(visitor.page.locator(".log li").last).to_contain_text("Bot for Ana (Navarrería)")


def test_the_file_page_says_what_the_dice_check_covered(visit, tmp_path):
    record = json.loads(text("three-towers.json"))
    record["proof"]["from_step"] = 11
    (late := tmp_path / "late.json").write_text(json.dumps(record))
    visitor = visit("/dice")
    verdict = visitor.page.locator(".verdict")
    check_file(visitor, late)
    expect(verdict).to_contain_text("This browser cannot vouch for this game")
    expect(visitor.page.get_by_role("status")).to_contain_text("Only partly checked: 1 of 6 rolls.")
    expect(verdict).to_have_attribute("data-passed", "false")

    seen = {"commitment": record["proof"]["commitment"], "entropy": [], "rolls": {"1": "roll 9"}}
    visitor.remember("dice.any", {"games": {"1": seen}})
    visitor.go("/").open_file(late)
    visitor.button("Check the dice").click()
    expect(verdict).to_contain_text("This browser saw “roll 9” at step 1")
