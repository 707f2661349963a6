"""The static site in Chromium: its size, its start beside a bare Pyodide's, and `hard`'s answers.

Run: python -m benchmarks.static_site
"""

import gzip
import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.site.hosting import FileHost
from tests.web.first_roll import EAGER_VISITOR
from tests.web.probe import serve_probe
from tests.web.visitor import launch_options
from torreon.engine import all_games
from torreon.site.build import build_site
from torreon.site.folder import files_in
from torreon.site.pyodide import fetch_pyodide

STARTS = 5
MOST_DECISIONS = 300
LARGE = [
    ("three-towers", {"players": 6, "sides": 20, "height": 6, "towers": 6, "plots": 8}),
    ("towers", {"players": 8, "towers": 8, "markers": 200, "dice": 5, "defence": 5}),
]

BARE_PAGE = """<script>
const worker = new Worker("worker.js", { type: "module" });
worker.onmessage = () => (moments.rolled = performance.now() / 1000);
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""

# Every seat is `hard`. A decision is timed from the page's question to the worker's answer.
DECISIONS = """async ([game, rules, seats, most]) => {
  const { python } = pageModule("offline/python.js");
  const opened = await python.ask("tables", { game, rules, seats });
  const log = { id: opened.secret, events: [{ ...opened, secret: "0".repeat(64) }] };
  const times = [];
  while (times.length < most) {
    const began = performance.now();
    const turn = await python.ask("bot", {}, { log });
    if (!turn) break;
    if (!turn.event.steps[0].startsWith("roll")) times.push((performance.now() - began) / 1000);
    log.events.push(turn.event);
  }
  return times;
}"""


def lay_out(folder: Path) -> None:
    """The site, a bare Pyodide as npm has it, and one with the site's library of bytecode."""
    bare = fetch_pyodide(folder).rename(folder / "bare")
    build_site(folder / "site", bare, tell=lambda stage: None)
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "worker.js").write_text(BARE_WORKER)
    shutil.copytree(bare, folder / "bytecode")
    shutil.copy(folder / "site" / "pyodide" / "python_stdlib.zip", folder / "bytecode")


def print_size(site: Path) -> None:
    files = [(site / name).read_bytes() for name in files_in(site) if not name.endswith(".pdf")]
    plain, packed = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
    print(f"download: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB with gzip")


def first_visit(browser, url: str) -> list[float]:
    """The seconds until the home page, if there is one, and until all is done."""
    with browser.new_context(locale="en") as context:
        context.add_init_script(EAGER_VISITOR)
        page = context.new_page()
        page.goto(url)
        page.wait_for_function("() => moments.rolled", polling=250, timeout=120_000)
        return page.evaluate("() => [moments.home ?? 0, moments.rolled]")


def print_starts(browser, url: str) -> None:
    # In turns, so that a busy moment slows every line alike.
    names = ("bare", "bytecode", "site")
    rounds = [[first_visit(browser, f"{url}/{name}/") for name in names] for _ in range(STARTS)]
    lines = {
        "bare Pyodide started": [bare[1] for bare, _, _ in rounds],
        "the same, with the site's bytecode": [bytecode[1] for _, bytecode, _ in rounds],
        "site: home page drawn": [site[0] for _, _, site in rounds],
        "site: first roll shown": [site[1] for _, _, site in rounds],
    }
    for name, times in lines.items():
        print(f"{name:<36} {statistics.median(times):.2f} s ({min(times):.2f}–{max(times):.2f})")


def print_decisions(browser, url: str) -> None:
    presets = [
        (game, rules) for game, kind in all_games().items() for rules in kind.presets.values()
    ]
    with browser.new_context(service_workers="block") as context:
        serve_probe(context)
        page = context.new_page()
        page.goto(f"{url}/site/")
        for game, rules in presets + LARGE:
            seats = ["hard"] * all_games()[game](rules).players
            times = page.evaluate(DECISIONS, [game, rules, seats, MOST_DECISIONS])
            figures = f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s"
            print(f"hard, {len(times):>3} decisions: {figures}  {game} {rules}")


def main() -> None:
    with TemporaryDirectory() as folder, FileHost(folder) as host, sync_playwright() as playwright:
        lay_out(Path(folder))
        print_size(Path(folder) / "site")
        browser = playwright.chromium.launch(**launch_options(playwright))
        print_starts(browser, host.url)
        print_decisions(browser, host.url)


if __name__ == "__main__":
    main()
