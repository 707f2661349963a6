"""What phones, tablets and older browsers need."""

from playwright.sync_api import expect

from tests.site.hosting import FileHost, built_site
from tests.web.site_visitor import SiteVisitor
from tests.web.visitor import DESKTOP, PHONE

REAL_DICE = {"game": "three-towers", "seats": ["human", "human"], "dice": "real"}

# As on iOS: the lock is lost when the page is hidden, and sound resumes only during a tap.
LIKE_IOS = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
} } });
window.held = () => locks.filter((lock) => !lock.released).length;
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.sound = this; }
  state = "running";
  async resume() { if (window.event?.type === "click") this.state = "running"; }
};
"""
SAFARI_WITHOUT_PYTHON = """
navigator.standalone = false;
window.persisted = 0;
navigator.storage.persist = async () => ++persisted;
"""


def test_the_screen_stays_on_and_sound_comes_back_until_the_game_ends(visit):
    visitor = visit()
    page = visitor.page
    page.add_init_script(LIKE_IOS)
    page.reload()
    visitor.sit(**REAL_DICE).button("Face 2").click()
    page.wait_for_function("() => held() === 1 && window.sound")

    page.evaluate("sound.state = 'interrupted'; locks.at(-1).release()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => held() === 1")
    visitor.prompt.click()
    assert page.evaluate("sound.state") == "running"

    page.go_back()
    page.wait_for_function("() => held() === 0")
    page.go_forward()
    page.wait_for_function("() => held() === 1")

    visitor.sit(game="towers", rules={"towers": 1, "markers": 1}, seats=["human", "human"])
    visitor.play_to_the_end()
    page.wait_for_function("() => held() === 0")


def test_only_an_older_browser_is_told_so(visit):
    visitor = visit()
    notice = visitor.page.locator("#old-browser")
    expect(notice).to_be_hidden()

    def without_has(route):
        styles = route.fetch().text().replace("selector(:has(a))", "selector(:unknown(a))")
        route.fulfill(body=styles, content_type="text/css")

    visitor.page.route("**/*.css*", without_has)
    visitor.page.reload()
    expect(notice).to_contain_text("too old")
    assert notice.bounding_box() == {"x": 0, "y": 0, **PHONE}


def test_the_way_to_a_phone_is_the_steps_and_then_a_qr_code(visit):
    visitor = visit(size=DESKTOP)
    visitor.unfold().button("Play on a phone or tablet").click()
    dialog = visitor.page.locator("dialog")
    expect(dialog).to_contain_text('uvx --from ".[lab]" torreon --lan')
    refusal = dialog.get_by_text("still running without --lan")
    expect(refusal).to_be_hidden()
    visitor.button("Done: show the QR code").click()
    expect(refusal).to_be_visible()
    assert visitor.accessibility_faults() == []

    opened = {"address": "http://192.168.1.20:8423/"}
    visitor.page.route("**/api/address", lambda route: route.fulfill(json=opened))
    visitor.button("Done: show the QR code").click()
    expect(dialog.get_by_role("textbox")).to_have_value(opened["address"])
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(dialog).to_contain_text("firewall")


def test_the_site_says_at_once_that_python_cannot_start(browser, tmp_path_factory):
    with FileHost(built_site(tmp_path_factory)) as host:
        visitor = SiteVisitor(browser, host.url, PHONE, service_workers="block")
        with visitor.context:
            visitor.context.add_init_script(SAFARI_WITHOUT_PYTHON)
            visitor.context.route("**/*.wasm", lambda route: route.fulfill(body="unreadable"))
            page = visitor.go("/").page
            expect(page.locator(".cannot-start")).to_contain_text("cannot run its Python")

            visitor.unfold().button("Play offline").click()
            expect(page.locator("dialog")).to_contain_text("cannot play offline")
            expect(page.locator("dialog")).to_contain_text("The icon has its own storage")
            assert page.evaluate("persisted") == 1
