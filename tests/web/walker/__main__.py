"""The long walk: `make walk SEEDS=1-20 PRESSES=160 HOSTS="server site"`."""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.site.hosting import FileHost
from tests.web.visitor import launch_options
from tests.web.walker.browser import WalkingVisitor, start_server
from tests.web.walker.walk import Walk

HOSTS = ("server", "site")


def seed_range(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


@contextmanager
def running(host):
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        if host == "site":
            subprocess.run([sys.executable, "-m", "torreon", "site", site], check=True)
        with FileHost(site) if host == "site" else start_server(folder) as started:
            yield started


def walks(browser, asked):
    screenshots = tempfile.mkdtemp(prefix="torreon-walk-")
    for name in asked.hosts:
        with running(name) as host:
            for seed in asked.seeds:
                with WalkingVisitor(browser, host) as visitor:
                    yield Walk(visitor, seed, screenshots).go(asked.presses)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="1-20", help="such as 7, or 1-20")
    parser.add_argument("--presses", type=int, default=160)
    parser.add_argument("--hosts", nargs="+", choices=HOSTS, default=HOSTS)
    asked = parser.parse_args()
    failures, reached = 0, Counter()
    with sync_playwright() as playwright:
        options = launch_options(playwright) or sys.exit("Chromium is not installed.")
        with playwright.chromium.launch(**options) as browser:
            for done in walks(browser, asked):
                failures += bool(done.findings)
                print(done.report(), flush=True)
                reached += done.reached
    places = ", ".join(f"{where} {count}" for where, count in reached.most_common())
    print(f"{reached.total()} presses led to: {places}")
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
