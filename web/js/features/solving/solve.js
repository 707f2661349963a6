// Waits for the server to solve a variant, or to learn its house rules, and shows how far it is.

import { fill, html, setText } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { pause } from "../../outages.js";
import { Refusal } from "../../refusal.js";
import { transport } from "../../transport/index.js";
import { actionButton } from "../../ui/controls.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { explain } from "../../ui/notify.js";
import { percent, t } from "../../words.js";

/** @typedef {{ game: string, rules?: Record<string, unknown> }} Wanted */
/** @typedef {{ state: "waiting" | "running" | "ready", share: number, seconds_left: number }} Job */

export const SOLVING = "api/solutions";
export const LEARNING = "api/solutions/learning";

const POLL_MS = 500;
const RETRY_MS = 3000;
const MOST_SECONDS = 90;

/**
 * Has a variant solved, in a dialog if that takes any time. Answers whether it is ready.
 * @param {Wanted} wanted
 * @param {string} [title]
 */
export async function solveWithDialog(wanted, title = t("bot.perfect")) {
  const closed = new AbortController();
  const content = html("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const close = () => dialog?.close();

  /**
   * @param {string} label The label of the button that closes it.
   * @param {...Element} parts
   */
  function show(label, ...parts) {
    fill(content, parts, html("div", { class: "row" }, actionButton({ label, run: close })));
    dialog ??= openDialog(title, content);
    dialog.addEventListener("close", () => closed.abort());
    addEventListener("hashchange", close, { signal: closed.signal });
  }

  try {
    if (!(await agreedTo(wanted, title))) return false;
    await untilReady(SOLVING, wanted, closed.signal, (gauge) =>
      show(t("web.cancel"), html("p", {}, t("solver.web.why")), gauge),
    );
    const wantedStill = !closed.signal.aborted;
    close();
    return wantedStill;
  } catch (error) {
    if (closed.signal.aborted) return false;
    show(t("solver.web.back"), html("p", { role: "alert" }, explain(error)));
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
 * @param {string} route
 * @param {string} why
 */
export async function waitAtTable({ session, overlay, signal }, route, why) {
  const card = html("div", { class: "card sky-card solving-card" });
  /** @type {(text: string, gauge?: Element) => void} */
  const show = (text, gauge) => overlay.append(fill(card, html("p", {}, text), gauge));
  while (!signal.aborted) {
    try {
      await untilReady(route, session.view, signal, (gauge) => show(why, gauge));
      return card.remove();
    } catch (error) {
      // The table has a card of its own for a lost connection.
      if (error instanceof Refusal && error.status) show(explain(error));
      await pause(RETRY_MS);
    }
  }
}

/**
 * Resolves once the coach knows a variant's house rules.
 * @param {Wanted} variant
 * @param {AbortSignal} signal
 * @param {(notice: Element) => void} show Called only if there is a wait.
 */
export async function untilCoachHasLearnt(variant, signal, show) {
  if (!variant.rules?.house || !lobby.features.includes("solving")) return;
  await untilReady(LEARNING, variant, signal, (gauge) =>
    show(html("div", {}, html("p", {}, t("house.learning.for_coach")), gauge)),
  );
}

/**
 * Asks about a job until it is done. The first question starts it.
 * @param {string} route
 * @param {Wanted} wanted
 * @param {AbortSignal} signal
 * @param {(gauge: Element) => void} show Called once, if there is a wait, with its progress bar.
 */
async function untilReady(route, { game, rules }, signal, show) {
  const bar = html("progress", { max: 1, value: 0, "aria-label": t("solver.web.progress") });
  const caption = html("small");
  // The caption changes too often to be read out.
  const gauge = html("div", { class: "gauge", "aria-live": "off" }, bar, caption);
  for (;;) {
    /** @type {Job} */
    const job = await transport.call("POST", route, { body: { game, rules }, signal });
    if (job.state === "ready") return;
    bar.value = job.share;
    setText(caption, job.state === "waiting" ? t("solver.web.waiting") : timeLeft(job));
    if (!gauge.parentNode) show(gauge);
    await pause(POLL_MS);
  }
}

/** @param {Job} job */
function timeLeft({ share, seconds_left: seconds }) {
  const time =
    seconds <= MOST_SECONDS
      ? t("solver.seconds", { count: Math.max(Math.ceil(seconds), 1) })
      : t("solver.minutes", { count: Math.ceil(seconds / 60) });
  return `${percent(share)} · ${t("solver.time_left", { time })}`;
}
