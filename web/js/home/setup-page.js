// Everything behind the one-tap game: presets, players, dice and every setting.

import { html, refill } from "../dom.js";
import { variantAddress, variantAt } from "../lobby.js";
import { noteForReturn, notedForReturn } from "../router.js";
import { openTable } from "../table/open-table.js";
import { diceField } from "../table/seats-dialog.js";
import { actionButton } from "../ui/buttons.js";
import { sheet } from "../ui/sheet.js";
import { variantActions } from "../variants/actions.js";
import { VariantForm } from "../variants/variant-form.js";
import { t } from "../words.js";
import { SeatsForm } from "./seats-form.js";

/** @param {Visit} visit */
export async function setupPage({ parts: [game], query, signal }) {
  const variant = await variantAt(game, query);
  const keepEven = query.get("keep_it_even") === "true";
  const linked =
    query.has("head_start") || keepEven ? { steps: variant.head_start, keepEven } : null;
  const form = new SetupForm(variant, linked, signal);
  return sheet(t(`${variant.game}.name`), form.element);
}

class SetupForm {
  #actions = html("div", { class: "menu" });
  /** @type {"server" | "real"} */
  #dice = notedForReturn().dice ?? "server";
  #variant;
  #rules;
  #seats;

  /**
   * @param {Variant} variant
   * @param {HeadStartChoice | null} linked
   * @param {AbortSignal} signal
   */
  constructor(variant, linked, signal) {
    this.#variant = variant;
    this.#rules = new VariantForm(variant, (changed) => {
      this.#variant = changed;
      this.#seats.show(changed);
      this.#showActions();
    });
    this.#seats = new SeatsForm(variant, { first: notedForReturn().first, linked }, () => {
      const address = variantAddress(this.#variant, this.#seats.headStart);
      if (!signal.aborted) history.replaceState(history.state, "", `#/new/${address}`);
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
      this.#seats.players,
      this.#rules.field("players"),
      diceField(this.#dice, (dice) => (this.#dice = dice)),
    );
    const start = actionButton(
      { label: t("web.start"), icon: "play", run: () => this.#start() },
      "primary large",
    );
    this.element = html(
      "div",
      { class: "setup" },
      html("div", { class: "stack" }, players, this.#seats.evening),
      html(
        "div",
        { class: "stack" },
        html("div", { class: "card" }, presets),
        settings,
        html("div", { class: "card" }, this.#actions),
      ),
      html("div", { class: "start" }, start),
    );
    this.#showActions();
  }

  #showActions() {
    const buttons = variantActions(this.#variant, []).map((action, index) =>
      actionButton({ ...action, run: () => this.#run(index) }),
    );
    refill(this.#actions, buttons);
  }

  /**
   * Waits for pending edits first, since this very press may have committed a typed number.
   * @param {number} index
   */
  async #run(index) {
    const variant = await this.#rules.chosen();
    if (!variant) return;
    const { head_start, keep_it_even, seats } = await this.#seats.chosen();
    const actions = variantActions({ ...variant, head_start }, seats, keep_it_even);
    await actions[index]?.run();
  }

  async #start() {
    const variant = await this.#rules.chosen();
    if (!variant) return;
    const { game, rules } = variant;
    await openTable({ game, rules, dice: this.#dice, ...(await this.#seats.chosen()) });
  }
}
