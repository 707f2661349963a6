"""One walk: tables to sit at, presses, and the checks after each."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import Error as BrowserError

from tests.web.walker.checks import faults_in, reopened_faults
from tests.web.walker.openings import opening
from tests.web.walker.presses import REOPEN, Chooser, go_home, sit

PRESSES_A_LEG = 20
TABLES_IN_A_ROW = 3
# In a walk of the usual length, so that consecutive seeds sit at different tables.
TABLES_A_SEED = 6


@dataclass
class Finding:
    after_press: int
    faults: list[str]
    screenshot: Path


class Walk:
    def __init__(self, visitor, seed, screenshots):
        self.presses = []
        self.findings = []
        self.reached = Counter()
        self.seen = visitor.observe()
        self.name = f"Seed {seed} on the {visitor.host_name}"
        self._visitor = visitor
        self._seed = seed
        self._screenshots = Path(screenshots)
        self._random = Random(seed)
        self._chooser = Chooser(visitor.page, self._random)
        self._known = set()

    def go(self, length):
        """Goes on past a fault, unless the page is stuck."""
        self._note(faults_in(self.seen))
        try:
            while len(self.presses) < length and not self.seen["awaited"]:
                self.press(*self._next_press())
        except BrowserError as error:
            self._note([f"the press failed: {error.message}"])
        return self

    def press(self, description, act):
        self.presses.append(description)
        secret = hashlib.sha256(f"{self._seed} {len(self.presses)}".encode()).hexdigest()
        self._visitor.prepare(secret)
        act()
        before, self.seen = self.seen, self._visitor.observe()
        self.reached[self.seen["where"]] += 1
        faults = faults_in(self.seen)
        # A file whose table has played on since it was last opened asks where to go.
        if description == REOPEN and not self.seen["in_dialog"]:
            faults += reopened_faults(before["view"], self.seen["view"])
        self._note(faults)

    def report(self):
        if not self.findings:
            return f"{self.name}: no fault in {len(self.presses)} presses"
        last = self.findings[-1].after_press
        lines = [f"{self.name}:"]
        for number, press in enumerate(["open the home page", *self.presses[:last]]):
            lines.append(f"{number:4} {press}")
            for finding in self.findings:
                if finding.after_press == number:
                    lines += [f"FAULT {fault}" for fault in finding.faults]
                    lines.append(f"      see {finding.screenshot}")
        again = f"make walk SEEDS={self._seed} PRESSES={last} HOSTS={self._visitor.host_name}"
        return "\n".join([*lines, f"To repeat it: {again}"])

    def _next_press(self):
        """A walk by chance alone would seldom see a game end, so it is led to new tables."""
        legs, since = divmod(len(self.presses), PRESSES_A_LEG)
        if since:
            return self._chooser.next_press(self.seen)
        page = self._visitor.page
        homecomings, tables = divmod(legs, TABLES_IN_A_ROW + 1)
        if tables == TABLES_IN_A_ROW:
            return "go home", partial(go_home, page)
        number = self._seed * TABLES_A_SEED + legs - homecomings
        description, table = opening(number, self._random)
        return f"sit down at {description}", partial(sit, page, table)

    def _note(self, faults):
        """A fault that stays on the screen, or only changes its numbers, is told once."""
        new = {re.sub(r"\d+", "", fault): fault for fault in faults}
        new = {kind: fault for kind, fault in new.items() if kind not in self._known}
        if new:
            self._known.update(new)
            count = len(self.presses)
            screenshot = self._screenshots / f"{self._visitor.host_name}-{self._seed}-{count}.png"
            self._visitor.page.screenshot(path=screenshot)
            self.findings.append(Finding(count, list(new.values()), screenshot))
