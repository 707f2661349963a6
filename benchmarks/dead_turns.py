"""Taps and seconds in a standard game of The Three Towers, at the normal pace.

Run: python -m benchmarks.dead_turns
To measure another checkout, put its `src` first in PYTHONPATH. The seeds give the same games.

A beginner who builds wherever a plot glows plays `easy`. No clock is read: the seconds are the
pauses that the table asks of its bot, and the timers that the page's own `PlayArea` sets in
Chromium when it is shown each view. Whatever the page does not send by itself is one tap.
"""

import random
from statistics import fmean
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks._matches import builder
from tests.support.server import Server
from tests.web.visitor import PHONE, Visitor, launch_options
from torreon.bots import make_bot
from torreon.table import Opening, Table, decide, open_table, view
from torreon.table.bot_turn import BOT, due

GAMES = 100
PERSON = "person"
SECONDS_A_TAP = 1

# For each view, how long the page waits before it sends a command unasked, or null if it does not.
PAGE_WAITS = """async ([views, keepRolling]) => {
  const { PlayArea } = await pageModule("table/play-area.js");
  (await pageModule("storage.js")).remember("rolling", keepRolling ? "on" : "off");
  const realTimeout = window.setTimeout;
  let timers, sent;
  window.setTimeout = (run, ms) => void timers.push({ run, ms });
  performance.now = () => 0;
  const area = new PlayArea("three-towers", {
    send: async () => (sent = true),
    ending: () => [],
    offersKeepRolling: true,
    signal: new AbortController().signal,
  });
  const waits = views.map((view) => {
    [timers, sent] = [[], false];
    area.show(view);
    return timers.find(({ run }) => (run(), sent))?.ms ?? null;
  });
  window.setTimeout = realTimeout;
  return waits;
}"""


def play(seed):
    """The person's view before each step, and the seconds that the bot paused in all."""
    seats = ("human", "easy") if seed % 2 else ("easy", "human")
    table = Table([open_table(Opening("three-towers", seats=seats, pace="normal"), PERSON, seed)])
    generator, views, paused = random.Random(seed), [], 0.0
    rival = make_bot("easy", table.game, seed)
    while not table.play.result:
        views.append(view(table, PERSON))
        if turn := due(table):
            paused += turn.pause
            table.apply(decide(table, BOT, turn.command(lambda *_: rival)))
        else:
            state = table.play.state
            command = "roll" if state.rolling else str(builder(state, generator))
            table.apply(decide(table, PERSON, command))
    return views, paused


def cost(page, views, paused, keep_rolling):
    """Steps, taps and seconds of waiting."""
    waits = page.evaluate(PAGE_WAITS, [views, keep_rolling])
    taps = sum(shown["turn"] and wait is None for shown, wait in zip(views, waits, strict=True))
    return len(views), taps, paused + sum(filter(None, waits)) / 1000


def main():
    games = [play(seed) for seed in range(GAMES)]
    print(f"| Keep rolling | steps | taps | seconds waited | with {SECONDS_A_TAP} s a tap |")
    print("|---|---|---|---|---|")
    with TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = Visitor(browser, server.url, PHONE).go("/").page
        for label, keep_rolling in (("off", False), ("on", True)):
            costs = [cost(page, *game, keep_rolling) for game in games]
            steps, taps, waited = map(fmean, zip(*costs, strict=True))
            figures = (steps, taps, waited, waited + taps * SECONDS_A_TAP)
            print("|", " | ".join([label, *(f"{figure:.1f}" for figure in figures)]), "|")


if __name__ == "__main__":
    main()
