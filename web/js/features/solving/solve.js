import { fill, html, setText } from "../../dom.js";
import { pause } from "../../outages.js";
import { Refusal } from "../../refusal.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/buttons.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { percent, t } from "../../words.js";

/** @typedef {{ game: string, rules?: Record<string, unknown> }} Wanted */

const POLL_MS = 500;
const RETRY_MS = 3000;

/**
 * Has a variant solved, in a dialog if that takes any time. Answers whether it is ready.
 * @param {Wanted} wanted
 * @param {string} [title]
 */
export async function solveWithDialog(wanted, title = t("bot.perfect")) {
  const closed = new AbortController();
  const gauge = new Gauge();
  const content = html(
    "div",
    { class: "stack" },
    html("p", {}, t("solver.web.why")),
    gauge.element,
  );
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const close = () => dialog?.close();

  /** @param {string} label Of the button that closes it. */
  function open(label) {
    content.append(html("div", { class: "row" }, actionButton({ label, run: close })));
    dialog ??= openDialog(title, content);
    dialog.addEventListener("close", () => closed.abort());
    addEventListener("hashchange", close, { signal: closed.signal });
  }

  try {
    if (!(await agreedTo(wanted, title))) return false;
    for await (const solving of news(wanted, closed.signal)) {
      if (!dialog) open(t("web.cancel"));
      gauge.show(solving);
    }
    const wantedStill = !closed.signal.aborted;
    close();
    return wantedStill;
  } catch (error) {
    if (closed.signal.aborted) return false;
    fill(content, html("p", { role: "alert" }, explain(error)));
    open(t("solver.web.back"));
    return false;
  }
}

/**
 * Asks before a long solve, with the time and the memory that it needs.
 * @param {Wanted} body
 * @param {string} title
 */
async function agreedTo(body, title) {
  const { warning } = await transport.call("POST", "api/solutions/cost", { body });
  if (!warning) return true;
  const question = t("solver.web.cost", { forecast: warning });
  return Boolean(await ask(title, question, [{ label: t("solver.web.start"), value: true }]));
}

/**
 * Shows a card over the sky for as long as the table's bot cannot play.
 * @param {OpenTable} table
 * @param {string} why
 * @param {string} [route]
 */
export async function solveAtTable({ session, overlay, signal }, why, route) {
  const { game, rules } = session.view;
  const gauge = new Gauge();
  const card = html("div", { class: "card sky-card solving-card" });
  while (!signal.aborted) {
    try {
      for await (const solving of news({ game, rules }, signal, route)) {
        if (!card.contains(gauge.element)) {
          overlay.append(fill(card, html("p", {}, why), gauge.element));
        }
        gauge.show(solving);
      }
      return card.remove();
    } catch (error) {
      // The table has a card of its own for a lost connection.
      if (error instanceof Refusal && error.status) {
        overlay.append(fill(card, html("p", {}, explain(error))));
      }
      await pause(RETRY_MS);
    }
  }
}

/**
 * Reports on a solve until it is ready. The first question starts it.
 * @param {Wanted} body
 * @param {AbortSignal} signal
 * @param {string} [route]
 */
async function* news(body, signal, route = "api/solutions") {
  for (;;) {
    /** @type {Solving} */
    const solving = await transport.call("POST", route, { body, signal });
    if (solving.state === "ready") return;
    yield solving;
    await pause(POLL_MS);
  }
}

/**
 * @typedef {object} Solving
 * @property {"waiting" | "running" | "ready"} state
 * @property {number} share
 * @property {number} seconds_left
 */

const MOST_SECONDS = 90;

/** A progress bar, with the time left beneath it. */
class Gauge {
  #bar = html("progress", { max: 1, value: 0, "aria-label": t("solver.web.progress") });
  #caption = html("small");
  element = html("div", { class: "solving-gauge" }, this.#bar, this.#caption);

  /** @param {Solving} solving */
  show({ state, share, seconds_left: seconds }) {
    this.#bar.value = share;
    const time =
      seconds <= MOST_SECONDS
        ? t("solver.seconds", { count: Math.max(Math.ceil(seconds), 1) })
        : t("solver.minutes", { count: Math.ceil(seconds / 60) });
    const running = `${percent(share)} · ${t("solver.time_left", { time })}`;
    setText(this.#caption, state === "waiting" ? t("solver.web.waiting") : running);
  }
}
