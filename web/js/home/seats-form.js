// Who plays, who starts, and with what head start. The head start is remembered for these players.

import { html, refill } from "../dom.js";
import { followingPlayers, headStartOf } from "../players/head-starts.js";
import { LineUpRow } from "../players/line-up-row.js";
import { taken } from "../players/line-up.js";
import { asStarters } from "../players/portrait.js";
import { settingRow } from "../ui/controls.js";
import { HeadStartField } from "../variants/head-start-field.js";
import { t } from "../words.js";

export class SeatsForm {
  #row = new LineUpRow(() => this.#seat(this.#remembered() ?? this.#followed()));
  /** @type {Seat[]} The steps on show belong to these seats. */
  #seated = [];
  #starter = html("select", {
    id: "first",
    oninput: () => (this.first = Number(this.#starter.value)),
  });
  #keepEven = html("input", { type: "checkbox", role: "switch", id: "keep-even" });
  #variant;
  #headStart;

  /**
   * @param {Variant} variant
   * @param {object} given
   * @param {number} [given.first] The seat that starts, or 0 to draw lots.
   * @param {HeadStartChoice | null} given.linked It comes before what the players last had.
   * @param {() => void} changed Called when the head start may have changed.
   */
  constructor(variant, { first = 1, linked }, changed) {
    this.first = first;
    this.#variant = variant;
    this.#row.show(Number(variant.rules.players));
    this.#headStart = new HeadStartField(variant, asStarters(this.taken), changed);
    this.#keepEven.addEventListener("change", changed);
    this.#seat(linked ?? this.#remembered());

    this.players = html(
      "div",
      { class: "stack" },
      this.#row.element,
      settingRow(t("web.first"), this.#starter),
    );
    this.headStartCard = html(
      "div",
      { class: "card stack" },
      this.#headStart.element,
      settingRow(t("players.keep_even"), this.#keepEven, t("players.keep_even.help")),
    );
  }

  /** @param {Variant} variant */
  show(variant) {
    const count = Number(variant.rules.players);
    const resized = count !== this.#row.seats.length;
    this.#variant = variant;
    if (resized) this.#row.show(count);
    this.#seat(resized ? this.#remembered() : null);
  }

  /** @returns {HeadStartChoice} */
  get headStart() {
    return { steps: this.#headStart.steps, keepEven: this.#keepEven.checked };
  }

  /** Resolves once `headStart` has every change that was asked for. */
  get settled() {
    return this.#headStart.edits.settled;
  }

  get taken() {
    return taken(this.#row.seats);
  }

  #remembered() {
    return headStartOf(this.#variant.game, this.#row.seats);
  }

  #followed() {
    const { steps, keepEven } = this.headStart;
    return { steps: followingPlayers(this.#row.seats, this.#seated, steps), keepEven };
  }

  /** @param {HeadStartChoice | null} headStart Null keeps the one that is shown. */
  #seat(headStart) {
    const starters = asStarters(this.taken);
    this.#seated = this.#row.seats;
    this.#headStart.show(this.#variant, starters, headStart?.steps);
    if (headStart) this.#keepEven.checked = headStart.keepEven;

    if (this.first > starters.length) this.first = 1;
    const options = [t("web.first.lots"), ...starters.map(({ name }) => name)].map((label, value) =>
      html("option", { value, selected: value === this.first }, label),
    );
    refill(this.#starter, options);
  }
}
