// Each player's steps of head start, under a picture of the start that they make.

import { stairs } from "../art/prizes.js";
import { html, refill } from "../dom.js";
import { faceOf } from "../games/index.js";
import { JobQueue } from "../job-queue.js";
import { loadVariant } from "../lobby.js";
import { iconButton } from "../ui/controls.js";
import { report } from "../ui/notify.js";
import { pointerReleased } from "../ui/presses.js";
import { t } from "../words.js";

/** @typedef {{ name: string, burgh: number, picture: () => Element }} Starter */

export class HeadStartField {
  #seats = html("div", { class: "head-starts" });
  #legend = html("legend", {}, t("players.head_start"));
  #help = html("small");
  element = html("fieldset", {}, this.#legend, this.#seats, this.#help);
  edits = new JobQueue();
  #variant;
  #starters;
  #changed;

  /**
   * @param {Variant} variant
   * @param {Starter[]} starters
   * @param {() => void} [changed]
   */
  constructor(variant, starters, changed) {
    this.#variant = variant;
    this.#starters = starters;
    this.#changed = changed;
    this.#draw();
  }

  get steps() {
    return this.#variant.head_start;
  }

  /**
   * Takes new rules or players. The head start shrinks to fit them, or is cleared.
   * @param {Variant} variant
   * @param {Starter[]} starters
   * @param {number[]} [wanted] By default, the steps as they are.
   */
  show(variant, starters, wanted) {
    this.#queue(async () => {
      const steps = wanted ?? this.steps;
      [this.#variant, this.#starters] = [await this.#with([], variant), starters];
      this.#variant = await this.#with(steps, variant);
    });
  }

  /**
   * @param {number[]} steps
   * @param {Variant} variant
   */
  async #with(steps, variant) {
    if (![...steps, ...variant.head_start].some(Boolean)) return variant;
    return loadVariant(variant.game, { ...variant.changes, head_start: steps }, true);
  }

  /**
   * Between two players it is one scale: a step toward one first takes away the other's.
   * @param {number} index
   * @param {1 | -1} by
   */
  #step(index, by) {
    this.#queue(async () => {
      const steps = [...this.steps];
      if (by > 0 && steps.length === 2 && steps[1 - index]) steps[1 - index]--;
      else steps[index] = Math.max((steps[index] ?? 0) + by, 0);
      this.#variant = await this.#with(steps, this.#variant);
    });
  }

  /** @param {() => Promise<void>} work */
  #queue(work) {
    this.edits.run(async () => {
      await work().catch(report);
      await pointerReleased();
      this.#draw();
      this.#changed?.();
    });
  }

  #draw() {
    const { game, most_head_start: most } = this.#variant;
    this.element.hidden = most === 0;
    this.#help.textContent = most ? t(`${game}.head_start`) : "";
    refill(
      this.#seats,
      this.#starters.map((starter, index) => this.#seat(starter, index)),
    );
  }

  /**
   * @param {Starter} starter
   * @param {number} index
   */
  #seat({ name, burgh, picture }, index) {
    const { game, rules, start, most_head_start: most } = this.#variant;
    const face = faceOf(game);
    const count = this.steps[index];
    const places = face
      .places(start.board.burghs[index])
      .map((place) => face.drawPlace(place, rules, burgh, {}));
    const label = t("players.head_start.for", { who: name });
    /** @type {(by: 1 | -1, icon: "plus" | "minus", disabled: boolean) => HTMLElement} */
    const stepper = (by, icon, disabled) =>
      iconButton(
        { label: t(`web.${icon}`, { label }), icon, run: () => this.#step(index, by) },
        { class: "button", disabled, "data-repeats": true, "data-key": `${icon} ${index}` },
      );
    const gauge = { role: "img", "aria-label": t("head_start.of", { name, count }) };
    return html(
      "div",
      { class: "head-start" },
      html("div", { class: "cover" }, places),
      html("div", gauge, stairs(count, most)),
      html(
        "div",
        { class: "stepper" },
        stepper(-1, "minus", count === 0),
        picture(),
        stepper(1, "plus", count === most),
      ),
    );
  }
}
