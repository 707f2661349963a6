from playwright.sync_api import expect

TOWERS_PHASES = {
    "1,1,1/1,1,1 1 setup:7": "setup",
    "4,3,3/4,3,3 1 choose": "choose",
    "4,3,3/4,3,3 1 reinforce:1": "reinforce",
    "4,3,3/4,4,4 1 place:2:2": "place",
    "4,3,3/4,3,3 1 aim:2": "aim",
    "4,3,3/4,3,3 1 attack:2:2b": "attack",
}


def test_towers_can_end_level_in_every_phase(visit):
    visitor = visit()
    for start, phase in TOWERS_PHASES.items():
        visitor.sit(game="towers", seats=["human"] * 2, start=start)
        visitor.from_menu("Stop and count")
        visitor.page.locator("dialog .primary").click()
        expect(visitor.prompt).to_have_attribute("data-tone", "ending")
        view = visitor.view()
        assert (view["board"]["phase"], view["winner"]) == (phase, None)


def test_the_winning_attack_stays_on_show(visit):
    start = "4,3,3/0,1,0 1 attack:1:2b"
    visitor = visit().sit(game="towers", seats=["human"] * 2, start=start, dice="real")
    for face in (6, 1, 2):
        visitor.button(f"Face {face}").click()
    expect(visitor.prompt).to_have_text("Navarrería wins!")
    expect(visitor.page.locator(".throw b, .damage")).to_have_text(["6", "3", "−1"])
