// The game in plain words: a list to read, and a voice for screen readers.

import { banner } from "../art/heraldry.js";
import { fill, html } from "../dom.js";
import { report } from "../ui/notify.js";
import { sayAll, t } from "../words.js";
import { credited } from "./credit.js";

const KEPT_STEPS = 200;
const KEPT_ANNOUNCEMENTS = 12;

export class Log {
  list = html("ol", { class: "plain-list log", tabindex: 0, "aria-label": t("web.log") });
  voice = html("div", { class: "unseen", role: "log" });
  /** @type {LogEntry[]} */
  #entries = [];
  /** @type {View | null} */
  #last = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.watch((view) => this.#follow(view));
  }

  scrollToEnd() {
    this.list.scrollTop = this.list.scrollHeight;
  }

  /** @param {View} view */
  #follow(view) {
    const last = this.#last;
    this.#last = view;
    if (last) this.#announce(last, view);
    const keptUpTo = view.steps - view.log.length;
    const kept = this.#entries.filter((entry) => entry.number <= keptUpTo);
    this.#entries = [...kept, ...view.log].slice(-KEPT_STEPS);
    this.#draw(view);

    // A missed view may have held an undo, so then the older entries cannot be trusted.
    const missedViews = !last || view.version > last.version + 1;
    const hasGaps =
      this.#entries.length < Math.min(view.steps, KEPT_STEPS) ||
      (kept.at(-1)?.number ?? 0) < keptUpTo;
    if (keptUpTo > 0 && (missedViews || hasGaps)) this.#fetch(view).catch(report);
  }

  /** @param {View} view */
  async #fetch(view) {
    const start = Math.max(view.steps - KEPT_STEPS + 1, 1);
    /** @type {HistoryPage} */
    const page = await this.#session.call("GET", `history?start=${start}&count=${KEPT_STEPS}`);
    const latest = this.#session.view;
    if (page.changed_at !== latest.changed_at) return;
    this.#entries = page.frames.flatMap((frame) => frame.entry ?? []);
    this.#draw(latest);
  }

  /**
   * @param {View} last
   * @param {View} view
   */
  #announce(last, view) {
    const undone = view.number === last.number && view.steps < last.steps;
    const news = view.log.filter((entry) => entry.number > last.steps);
    const lines = undone ? [t("web.undone")] : group(news, view).map(({ text }) => text);
    this.voice.append(...lines.map((line) => html("p", {}, line)));
    while (this.voice.children.length > KEPT_ANNOUNCEMENTS) this.voice.firstChild?.remove();
  }

  /** @param {View} view */
  #draw(view) {
    const items = group(this.#entries, view).map(({ seat, text }, index, lines) => {
      const newSpeaker = seat !== lines[index - 1]?.seat;
      const flag = newSpeaker && banner(view.players[seat - 1].burgh);
      return html("li", { "data-first": newSpeaker }, flag, html("span", {}, text));
    });
    fill(this.list, items.length ? items : html("li", {}, html("span", {}, t("web.log.empty"))));
    this.scrollToEnd();
  }
}

/**
 * One line an entry, but a single line for a move that is made several times in a row.
 * @param {LogEntry[]} entries
 * @param {View} view
 */
function group(entries, view) {
  /** @type {{ seat: number, said: string, count: number }[]} */
  const lines = [];
  for (const { seat, says, stand_in } of entries) {
    const said = sayAll(says, credited(view.players, { seat, stand_in }));
    const previous = lines.at(-1);
    if (previous?.said === said) previous.count++;
    else lines.push({ seat, said, count: 1 });
  }
  return lines.map(({ seat, said, count }) => ({
    seat,
    text: count > 1 ? `${said} (×${count})` : said,
  }));
}
