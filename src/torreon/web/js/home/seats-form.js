// Who plays, and who starts. The choices are remembered for next time.

import { banner } from "../art/heraldry.js";
import { html, refill, times } from "../dom.js";
import { features, lobby } from "../lobby.js";
import { recall, remember } from "../storage.js";
import { t } from "../words.js";

/**
 * The people's names, by default as the form last had them.
 * @param {{ kind: string, name: string }[]} [seats]
 * @returns {PlayerNames}
 */
export function namesOf(seats = recall("seats") ?? []) {
  return seats.map((seat) => (seat?.kind === "human" ? seat.name : null));
}

export class SeatsForm {
  element = html("div", { class: "stack" });
  /** @type {{ kind: string, name: string }[]} */
  #seats = recall("seats") ?? [];
  #count = 0;
  #starter = html("select", {
    id: "first",
    oninput: () => (this.first = Number(this.#starter.value)),
  });
  #kinds = [
    { value: "human", label: t("web.seat.human") },
    ...features.flatMap((feature) => feature.seatKinds?.() ?? []),
    ...lobby.bots.map((value) => ({ value, label: t(`bot.${value}`) })),
  ];

  /** @param {number} [first] The burgh that starts, or 0 to draw lots. */
  constructor(first = 1) {
    this.first = first;
  }

  /** @param {number} count */
  resize(count) {
    if (count === this.#count) return;
    this.#count = count;
    if (this.first > count) this.first = 1;
    const starter = html(
      "div",
      { class: "setting" },
      html("label", { for: "first" }, t("web.first")),
      this.#starter,
    );
    refill(
      this.element,
      times(count, (index) => this.#row(index)),
      starter,
    );
    this.#listStarters();
  }

  /** @returns {Pick<Opening, "seats" | "names" | "first">} */
  chosen() {
    return {
      seats: this.#seats.slice(0, this.#count).map(({ kind }) => kind),
      names: this.names(),
      first: this.first || 1 + Math.floor(Math.random() * this.#count),
    };
  }

  names() {
    return namesOf(this.#seats.slice(0, this.#count));
  }

  /** @param {number} index */
  #row(index) {
    const known = this.#kinds.some(({ value }) => value === this.#seats[index]?.kind);
    if (!known) this.#seats[index] = { kind: index ? "medium" : "human", name: "" };
    const seat = this.#seats[index];
    const burgh = t(`burgh.${index + 1}`);

    const name = html("input", {
      type: "text",
      value: seat.name,
      placeholder: burgh,
      maxlength: lobby.name_length,
      autocomplete: "off",
      dir: "auto",
      "aria-label": t("web.seat.name", { burgh }),
    });
    const options = this.#kinds.map(({ value, label }) =>
      html("option", { value, selected: value === seat.kind }, label),
    );
    const kind = html("select", { "aria-label": t("web.seat.kind", { burgh }) }, options);
    const help = html("small");
    const update = () => {
      Object.assign(seat, { kind: kind.value, name: name.value });
      name.hidden = seat.kind !== "human";
      help.hidden = !lobby.bots.includes(seat.kind);
      help.textContent = help.hidden ? "" : t(`bot.${seat.kind}.help`);
      this.#listStarters();
    };
    update();
    const oninput = () => {
      update();
      remember("seats", this.#seats);
    };
    return html("div", { class: "seat", oninput }, banner(index + 1), kind, name, help);
  }

  #listStarters() {
    const labels = this.#seats.slice(0, this.#count).map(({ kind, name }, index) => {
      const burgh = t(`burgh.${index + 1}`);
      return kind === "human" ? name.trim() || burgh : burgh;
    });
    const options = [t("web.first.lots"), ...labels].map((label, value) =>
      html("option", { value, selected: value === this.first }, label),
    );
    refill(this.#starter, options);
  }
}
