"""One person's browser, and what they can do with it."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.probe import serve_probe

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# What a keen player taps, most wanted first. Towers ends soonest when everybody attacks.
NEXT_TAPS = (
    "dialog .primary",
    "[data-confirm]",
    "[data-move='roll']",
    "[data-layout]",
    ".keepable",
    "[data-move='reinforce 0'], [data-move='reinforce 1']",
    ".face-button",
    ".place[data-legal]:not([data-chosen])",
    "[data-back][data-next]",
    "[data-verb]:not([data-futile])",
    "[data-verb]",
    "[data-move='pass']",
    ".actions .chip input",
)
_WHAT_NEXT = """(selectors) => {
  if (document.querySelector(".prompt[data-tone=ending]")) return { over: true };
  const version = document.querySelector(".stage[data-turn=true]")?.dataset.version;
  if (!version || document.querySelector(".forced")) return null;
  for (const selector of selectors) {
    const count = document.querySelectorAll(selector).length;
    if (count) return { selector, count };
  }
}"""

# It takes the fields of the HTTP API, and a `people` list of ids.
OPEN_TABLE = """({ seats, names, burghs, people, ...opening }) =>
  pageModule("table/open-table.js").openTable({
    ...opening,
    seats: seats?.map((kind, at) => (
      { kind, name: names?.[at] ?? null, burgh: burghs?.[at] ?? at + 1, person: people?.[at] }
    )),
  })"""

expect.set_options(timeout=PATIENCE_MS)


def launch_options(playwright):
    """How to start the Chromium of this machine, or None if it has none."""
    # The headless shell opens a page in a quarter of the processor time of the whole browser.
    preferred = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (preferred, "chromium", "chromium-browser", "google-chrome")
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    path = next((path for path in found if path and Path(path).exists()), None)
    return path and {"executable_path": path, "args": ["--disable-quic", "--disable-gpu"]}


class Visitor:
    # The static site that tests build has the probe among its files already.
    routes_probe = True

    def __init__(self, browser, url, size, pace="instant", **options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": size == PHONE}
        self.url = url
        self.context = browser.new_context(viewport=size, **{**defaults, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(
            f"try {{ localStorage['torreon.pace'] ??= {json.dumps(json.dumps(pace))} }} catch {{}}"
        )
        if self.routes_probe:
            serve_probe(self.context)
        self.problems = []
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._note)
        self.page = self.context.new_page()
        self._random = random.Random(1)

    def _note(self, message):
        # The browser itself logs each refused request and each dropped socket.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not expected:
            self.problems.append(message.text)

    def go(self, path):
        self.page.goto(f"{self.url}/#{path}")
        self.page.wait_for_selector("h1")
        return self

    def sit(self, **opening):
        """Opens a table as the page's own buttons do, and waits for it."""
        self.go("/").page.wait_for_selector(".home")
        self.page.evaluate(OPEN_TABLE, opening)
        self.page.wait_for_selector(".stage[data-version]")
        return self

    def recall(self, key):
        return self.page.evaluate("(key) => pageModule('storage.js').recall(key)", key)

    def remember(self, key, value):
        script = "([key, value]) => pageModule('storage.js').remember(key, value)"
        self.page.evaluate(script, [key, value])

    def upgrade_from(self, texts):
        """Loads the page afresh, in a browser that has only what an earlier release stored."""
        self.page.goto(f"{self.url}/data/games.json")
        script = "(texts) => { localStorage.clear(); Object.assign(localStorage, texts) }"
        self.page.evaluate(script, texts)
        return self.go("/")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def place(self, place):
        return self.page.locator(f"[data-place='{place}']")

    def unfold(self):
        """Opens the grown-ups' part of the home page."""
        fold = self.page.locator(".grown-ups")
        if fold.get_attribute("open") is None:
            fold.locator("> summary").click()
        return self

    def play(self, game):
        self.page.locator(f"[data-game='{game}'] .play").click()

    def seat(self, index):
        return self.page.locator(".line-up .sitter").nth(index)

    def pick_rival(self, index, level):
        self.seat(index).click()
        self.page.locator(f"dialog [data-kind='{level}']").click()
        expect(self.seat(index)).to_have_attribute("data-kind", level)

    def add_player(self, index, name, banner=None):
        self.seat(index).click()
        self.button("New player").click()
        if banner:
            self.page.get_by_role("radio", name=banner).check()
        self.page.get_by_role("textbox", name="Name", exact=True).fill(name)
        self.button("Done").click()
        expect(self.seat(index)).to_have_text(name)

    def open_file(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.unfold().button("Open a game").click()
        if isinstance(file, bytes):
            file = {"name": "game.json", "mimeType": "text/plain", "buffer": file}
        assert chooser.value.element.get_attribute("accept") is None, "iOS would grey files out."
        chooser.value.set_files(file)

    def from_menu(self, name):
        self.button("Menu").click()
        wanted = self.page.locator("dialog").get_by_role("button", name=name, exact=True)
        if not wanted.count():
            self.button("More").click()
        wanted.click()

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def table_id(self):
        return self.page.url.split("#/table/")[1].split("/")[0]

    def view(self):
        return self.context.request.get(f"{self.url}/api/tables/{self.table_id}").json()

    def wait_for_version(self, version):
        expect(self.page.locator(".stage")).to_have_attribute("data-version", str(version))

    def tap_next(self):
        """Waits for a turn and makes one tap of it. Answers False once the game is over."""
        wanted = self.page.wait_for_function(_WHAT_NEXT, arg=NEXT_TAPS).json_value()
        if wanted.get("over"):
            return False
        target = self.page.locator(wanted["selector"]).nth(self._random.randrange(wanted["count"]))
        # Two quick taps on one spot would be a double tap, which is one action; clicks are not.
        self.act(target.click)
        return True

    def act(self, action):
        """Does something at the table, and waits until the table has answered."""
        old = self.page.wait_for_selector(".exhibit", state="attached")
        action()
        answered = "(old) => !old.isConnected || document.querySelector('dialog[open]')"
        self.page.wait_for_function(answered, arg=old)

    def play_to_the_end(self, after_each_tap=lambda: None, most_taps=2000):
        for _ in range(most_taps):
            if not self.tap_next():
                return
            after_each_tap()
        raise AssertionError(f"the game did not end within {most_taps} taps")

    def accessibility_faults(self):
        if not AXE.exists():
            pytest.skip("axe-core is not installed: it needs npm")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
        return [
            f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
            for violation in found["violations"]
            for node in violation["nodes"]
        ]

    def layout_faults(self):
        """Whatever scrolls, sticks out of the window, or is too small to tap at a table."""
        return self.page.evaluate(
            """() => {
              const faults = [];
              const root = document.documentElement;
              if (root.scrollHeight > innerHeight) faults.push("the page scrolls down");
              if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
              if (document.querySelector("[data-scrolls]")) faults.push("the board scrolls");
              for (const control of document.querySelectorAll(".table :is(button, a)")) {
                const box = control.getBoundingClientRect();
                const name = control.getAttribute("aria-label") ?? control.textContent;
                if (!box.width) continue;
                if (box.width < 43.5 || box.height < 43.5) faults.push(`too small: ${name}`);
                const outside = box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
                if (outside) faults.push(`outside the window: ${name}`);
              }
              return faults;
            }"""
        )
