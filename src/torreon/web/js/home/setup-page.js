// Everything behind the one-tap game: presets, players, dice and every setting.

import { html, refill } from "../dom.js";
import { variantAddress, variantAt } from "../lobby.js";
import { noteForReturn, notedForReturn } from "../router.js";
import { openTable } from "../table/open-table.js";
import { actionButton, chips, fieldset } from "../ui/buttons.js";
import { sheet } from "../ui/sheet.js";
import { t } from "../words.js";
import { SeatsForm } from "./seats-form.js";
import { VariantForm } from "./variant-form.js";
import { variantActions } from "./variant.js";

/** @param {Visit} visit */
export async function setupPage({ parts: [game], query, signal }) {
  const variant = await variantAt(game, query);
  const form = new SetupForm(variant, signal);
  return sheet(t(`${variant.game}.name`), form.element);
}

class SetupForm {
  #actions = html("div", { class: "menu" });
  #seats = new SeatsForm(notedForReturn().first);
  /** @type {"server" | "real"} */
  #dice = notedForReturn().dice ?? "server";
  #rules;

  /**
   * @param {Variant} variant
   * @param {AbortSignal} signal
   */
  constructor(variant, signal) {
    this.#rules = new VariantForm(variant, (changed) => {
      if (signal.aborted) return;
      history.replaceState(history.state, "", `#/new/${variantAddress(changed)}`);
      this.#show(changed);
    });
    const { presets, settings } = this.#rules;
    settings.className = "card";
    settings.open = variant.preset === null;
    const players = html(
      "div",
      {
        class: "card stack",
        onchange: () => noteForReturn({ dice: this.#dice, first: this.#seats.first }),
      },
      this.#rules.field("players"),
      this.#seats.element,
      this.#diceField(),
    );
    const start = actionButton(
      { label: t("web.start"), icon: "play", run: () => this.#start() },
      "primary large",
    );
    this.element = html(
      "div",
      { class: "setup" },
      html("div", { class: "stack" }, html("div", { class: "card" }, presets), settings),
      html("div", { class: "stack" }, players, html("div", { class: "card" }, this.#actions)),
      html("div", { class: "start" }, start),
    );
    this.#show(variant);
  }

  /** @param {Variant} variant */
  #show(variant) {
    this.#seats.resize(Number(variant.rules.players));
    const buttons = variantActions(variant, []).map((action) =>
      actionButton({ ...action, run: () => this.#run(action.label) }),
    );
    refill(this.#actions, buttons);
  }

  /**
   * The press may itself have ended the typing of a number, which the action must then have.
   * @param {string} label
   */
  async #run(label) {
    const variant = await this.#rules.chosen();
    const actions = variant ? variantActions(variant, this.#seats.names()) : [];
    await actions.find((action) => action.label === label)?.run();
  }

  #diceField() {
    const options = ["server", "real"].map((value) => ({ value, label: t(`web.dice.${value}`) }));
    const row = chips("dice", options, this.#dice, (value) => {
      this.#dice = value === "real" ? "real" : "server";
    });
    return fieldset(t("web.dice"), row, html("small", {}, t("web.dice.help")));
  }

  async #start() {
    const variant = await this.#rules.chosen();
    if (!variant) return;
    const { game, rules } = variant;
    await openTable({ game, rules, dice: this.#dice, ...this.#seats.chosen() });
  }
}
