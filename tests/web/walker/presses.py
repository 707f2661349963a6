"""What the walker can do next. Each choice is a description, and the function that does it."""

import json
import re
from collections import Counter
from functools import partial

from tests.web.visitor import OPEN_TABLE
from tests.web.walker.openings import NAMES

SIZES = ((320, 568), (360, 640), (390, 844), (740, 340), (820, 1180), (1280, 800))
TEXTS = ("", "0", "3", "8", "12", "999999", "x", *filter(None, NAMES))
REOPEN = "export the game and open it again"

_SWITCH_LANGUAGE = """async () => {
  const { switchLanguage } = pageModule("ui/preferences.js");
  await switchLanguage(document.documentElement.lang === "en" ? "es" : "en");
}"""
_OPEN_FILE = """async (text) => {
  walker.saveFile(text);
  pageModule("home/open-file.js").openFromFile();
}"""


def sit(page, table):
    page.evaluate(OPEN_TABLE, table)


def go_home(page):
    page.evaluate("location.hash = '/'")


def reopen(page):
    record = page.evaluate("walker.askTable('/record')")
    # A file may lead back to this very table, so only leaving it shows whether the file opened.
    go_home(page)
    page.wait_for_selector(".home")
    page.evaluate(_OPEN_FILE, json.dumps(record))
    page.locator("dialog .open-record").dispatch_event("click")


class Chooser:
    def __init__(self, page, random):
        self._page = page
        self._random = random
        self._pressed = Counter()

    def next_press(self, seen):
        page, (width, height) = self._page, self._random.choice(SIZES)
        size = {"width": width, "height": height}
        playing = bool(seen["stage"]) and seen["view"]["turn"] and not seen["in_dialog"]
        focused = [
            control for control in seen["controls"] if control["focused"] and control["tabbable"]
        ]
        others = [
            (4, f"resize to {width}×{height}", partial(page.set_viewport_size, size)),
            (1, "reload", page.reload),
            (2, "change the language", partial(page.evaluate, _SWITCH_LANGUAGE)),
            (2, "wait", partial(page.evaluate, "walker.letTimePass()")),
            (2 * seen["can_go_back"], "go back", page.go_back),
            (2 * seen["in_dialog"], "Escape", partial(page.keyboard.press, "Escape")),
            (2 * bool(seen["view"]), REOPEN, partial(reopen, page)),
            # At a table the focus is on the next move, so this is what gets games played.
            (
                (20 if playing else 1) * len(focused),
                f"Enter on “{focused[0]['name']}”" if focused else "",
                partial(page.keyboard.press, "Enter"),
            ),
            (40 * bool(seen["controls"]), None, None),
        ]
        _, description, act = self._random.choices(others, [other[0] for other in others])[0]
        return (description, act) if act else self._use_a_control(seen["controls"])

    def _use_a_control(self, controls):
        """Prefers what it has pressed least. All that Tab passes over count as one control."""
        kinds = [
            control["tabbable"] and re.sub(r"\d", "", control["name"])[:8] for control in controls
        ]
        weights = [1 / kinds.count(kind) / (1 + self._pressed[kind]) for kind in kinds]
        index = self._random.choices(range(len(controls)), weights)[0]
        self._pressed[kinds[index]] += 1
        role, name = controls[index]["role"], controls[index]["name"]
        if role == "textbox":
            text = self._random.choice(TEXTS)
            return f"type “{text}” in “{name}”", partial(self._type, index, text)
        if role == "combobox":
            option = self._random.randrange(controls[index]["options"])
            return f"choose option {option} of “{name}”", partial(self._select, index, option)
        return f"press {role} “{name}”", partial(self._click, index)

    def _click(self, index):
        self._page.mouse.click(*self._page.evaluate("(index) => walker.aimAt(index)", index))

    def _type(self, index, text):
        field = self._element(index)
        field.focus()
        if field.is_editable():
            field.fill(text)

    def _select(self, index, option):
        self._element(index).select_option(index=option)

    def _element(self, index):
        return self._page.evaluate_handle("(index) => walker.control(index)", index).as_element()
