from playwright.sync_api import expect


def sit(visit, start=None, **opening):
    return visit().sit(game="towers", seats=["human"] * 2, start=start, **opening)


def test_a_layout_is_one_tap(visit):
    visitor = sit(visit)
    visitor.button("One keep: 8, 1, 1").tap()
    visitor.wait_for_version(2)
    assert visitor.view()["position"] == "8,1,1/1,1,1 2 setup:7"


def test_markers_can_be_taken_back_until_confirmed(visit):
    visitor = sit(visit)
    visitor.place("1a").dblclick()
    visitor.place("1b").click()
    visitor.button("Take back").click()
    visitor.place("1c").click()
    visitor.page.reload()
    visitor.button("+4 on C").click()
    assert visitor.view()["steps"] == 0
    visitor.button("Confirm").click()
    visitor.wait_for_version(2)
    assert visitor.view()["position"] == "3,1,6/1,1,1 2 setup:7"
    herald = visitor.page.locator(".herald")
    expect(herald).to_have_text("Navarrería places 7 markers: 2 in A, 5 in C.")


def test_a_split_is_pictures_until_the_odds_are_asked_for(visit):
    visitor = sit(visit, "4,3,3/4,3,3 1 choose")
    split = visitor.page.locator("[data-move='reinforce 1']")
    expect(split).to_have_text("Reinforce with 1 die, attack with 2 dice")
    expect(split.locator("[data-share=attack] .die")).to_have_count(2)
    expect(split.locator("[data-share=reinforce] .die")).to_have_count(1)
    visitor.from_menu("Preferences")
    visitor.page.get_by_label("Shown", exact=True).check()
    expect(split.locator(".split-figure")).to_have_text(["Hits 44%", "Damage 1.4", "Gain 1.5"])


def test_a_full_army_is_warned_after_the_instruction(visit):
    visitor = sit(visit, "4,3,3/4,3,3 1 choose", rules={"supply": 10})
    expect(visitor.prompt).to_contain_text("Choose! This army is at its limit")


def test_an_attack_shows_both_throws_and_leaves_a_ruin(visit):
    visitor = sit(visit, "5,4,3/4,3,3 1 aim:2", dice="real")
    visitor.place("2b").click()
    for face in (3, 5, 6):
        visitor.button(f"Face {face}").click()
    visitor.button("Take back").click()
    visitor.button("Face 2").dblclick()
    expect(visitor.page.locator(".throw b, .damage")).to_have_text(["8", "4", "−3"])
    expect(visitor.place("2b")).to_have_accessible_name("San Cernin, B: a ruin")


def test_growing_armies_can_stop_and_count(visit):
    visitor = sit(visit, "30,1,1/4,3,3 1 choose")
    expect(visitor.button("New game: Short")).to_be_visible()
    visitor.button("Stop and count").click()
    expect(visitor.page.locator("dialog")).to_contain_text("Navarrería 32, San Cernin 10")
    visitor.page.locator("dialog .primary").click()
    expect(visitor.prompt).to_contain_text("Navarrería has the most markers")
