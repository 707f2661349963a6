import pytest
from playwright.sync_api import expect

# It has no voices until `arrive`, and a sentence lasts until `finish` or a cancel. As on
# iOS, it drops all speech until some is asked for inside a click's handler.
STAND_IN = """
const voices = [];
const queue = [];
let unlocked = false;
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const synthesis = Object.assign(new EventTarget(), {
  getVoices: () => voices,
  speak(utterance) {
    unlocked ||= window.event?.type === "click";
    if (!unlocked || !utterance.text) return;
    said.push({ text: utterance.text, voice: utterance.voice.name, queued: queue.length });
    queue.push(utterance);
  },
  cancel: () => queue.splice(0).forEach((utterance) => utterance.onerror()),
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.finish = () => queue.splice(0).forEach((utterance) => utterance.onend());
window.arrive = (name, lang, localService, voiceURI = name) => {
  voices.push({ name, lang, localService, voiceURI, default: true });
  synthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


@pytest.fixture
def listener(visit):
    visitor = visit()
    visitor.page.evaluate(STAND_IN + "null")
    return visitor


def said(page):
    sentences = page.evaluate("said")
    assert all(one["queued"] == 0 and one["voice"] == "British" for one in sentences)
    return [one["text"] for one in sentences]


def test_a_lesson_is_read_by_a_local_voice_of_its_language_once_there_is_one(listener):
    page = listener.page
    listener.button("Learn to play").first.click()
    guide, toggle = page.locator(".guide p"), listener.button("Read aloud")
    expect(guide).to_contain_text("build towers")
    page.evaluate("arrive('Cloud', 'en-GB', false); arrive('Spanish', 'es-ES', true)")
    expect(toggle).to_have_count(0)
    assert said(page) == []

    page.evaluate("arrive('British', 'en_GB', true); arrive('American', 'en-US', true)")
    expect(toggle).to_have_attribute("aria-pressed", "true")
    lines = [guide.inner_text()]
    listener.act(page.locator("[data-pointed]").click)
    lines.append(guide.inner_text())
    listener.place("1c").click()
    listener.place("1c").click()
    assert said(page) == [*lines, "Not this time: follow the hand."]

    listener.act(listener.place("1a").click)
    expect(guide).to_have_text("Now your rival builds.")
    toggle.click()
    expect(guide).to_have_text("Your turn. Roll!")
    assert said(page)[3:] == ["Now your rival builds."]


def test_a_table_is_silent_until_asked_and_repeats_a_prompt_only_to_one_who_hesitates(listener):
    page = listener.page
    page.evaluate("arrive('British', 'en-GB', true)")
    listener.sit(game="towers", seats=["human", "easy"], start="4,3,3/4,3,3 1 place:3:0")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    assert said(page) == []
    listener.button("Read aloud").click()
    assert said(page) == ["Tap your towers to place 3 markers."]

    def after(milliseconds):
        page.evaluate("said.length = 0; finish()")
        page.clock.run_for(milliseconds)
        return said(page)

    listener.place("1a").click()
    listener.place("1b").click()
    assert after(1000) == ["Tap your towers to place 1 marker."]
    listener.place("1c").click()
    page.locator("[data-back]").click()
    assert after(1000) == []
    assert after(7000) == ["Tap your towers to place 1 marker."]
    assert after(60_000) == []


def test_a_pennant_is_read_and_not_by_one_of_apples_joke_voices(listener):
    page = listener.page
    page.evaluate("""() => {
      arrive("Albert", "en-GB", true, "com.apple.speech.synthesis.voice.Albert");
      arrive("Eddy", "en-GB", true, "com.apple.eloquence.en-GB.Eddy");
      arrive("Flo (English (United Kingdom))", "en-GB", true);
      arrive("British", "en-GB", true, "com.apple.voice.compact.en-GB.Daniel");
      pageModule("ui/speech.js").switchSpeech(true);
    }""")
    listener.go("/new/towers").add_player(0, "Ana")
    listener.go("/").page.locator(".towns a").first.click()
    page.locator("[data-feat]").first.click()
    assert said(page) == [page.locator(".toast").inner_text()]
