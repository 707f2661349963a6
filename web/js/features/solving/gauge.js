import { html, setText } from "../../dom.js";
import { percent, t } from "../../words.js";

/**
 * @typedef {object} Solving
 * @property {"waiting" | "running" | "ready"} state
 * @property {number} share
 * @property {number} seconds_left
 * @property {boolean | null} exact
 */

const MOST_SECONDS = 90;

/** A progress bar, with the time left beneath it. */
export class Gauge {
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
