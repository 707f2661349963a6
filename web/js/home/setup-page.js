// Everything behind the one-tap game: presets, players, dice and every setting.

import { html } from "../dom.js";
import { openingOf, setupAddress, setupAt } from "../lobby.js";
import { openTable } from "../table/open-table.js";
import { diceField } from "../table/seats-dialog.js";
import { actionButton } from "../ui/buttons.js";
import { sheet } from "../ui/sheet.js";
import { setupButtons, variantActions } from "../variants/actions.js";
import { VariantForm } from "../variants/variant-form.js";
import { t } from "../words.js";
import { SeatsForm } from "./seats-form.js";

/** @param {Visit} visit */
export async function setupPage({ parts: [game], query, signal }) {
  const setup = await setupAt(game, query);
  const { head_start: steps, keep_it_even: keepEven } = setup;
  const linked = query.has("head_start") || keepEven ? { steps, keepEven } : null;
  const form = new SetupForm(setup, linked, signal);
  return sheet(t(`${setup.game}.name`), form.element);
}

class SetupForm {
  #dice;
  #variant;
  #rules;
  #seats;

  /**
   * @param {Setup} setup
   * @param {HeadStartChoice | null} linked
   * @param {AbortSignal} signal
   */
  constructor(setup, linked, signal) {
    this.#dice = setup.dice;
    this.#variant = /** @type {Variant} */ (setup);
    this.#rules = new VariantForm(setup, (changed) => {
      this.#variant = changed;
      this.#seats.show(changed);
    });
    const showAddress = () => {
      const address = `#/new/${setupAddress(this.#setup())}`;
      if (!signal.aborted) history.replaceState(history.state, "", address);
    };
    this.#seats = new SeatsForm(setup, { first: setup.first, linked }, showAddress);
    const { presets, settings } = this.#rules;
    settings.className = "card";
    settings.open = setup.preset === null;
    const players = html(
      "div",
      { class: "card stack", onchange: showAddress },
      this.#seats.players,
      this.#rules.field("players"),
      diceField(this.#dice, (dice) => (this.#dice = dice)),
    );
    const start = actionButton(
      { label: t("web.start"), icon: "play", run: () => this.#start() },
      "primary large",
    );
    const others = setupButtons(
      (chosen) => variantActions(chosen, this.#seats.taken),
      setup,
      () => this.#chosen(),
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
        html("div", { class: "card" }, html("div", { class: "menu" }, others)),
      ),
      html("div", { class: "start" }, start),
    );
  }

  /** @returns {Setup} */
  #setup() {
    const { first, headStart } = this.#seats;
    const { steps: head_start, keepEven: keep_it_even } = headStart;
    return { ...this.#variant, head_start, keep_it_even, first, dice: this.#dice };
  }

  /** Waits for pending edits first, since this very press may have committed a typed number. */
  async #chosen() {
    if (!(await this.#rules.chosen())) return null;
    await this.#seats.settled;
    return this.#setup();
  }

  async #start() {
    const setup = await this.#chosen();
    if (!setup) return;
    // The steps will slide, so Back must bring the players' latest, and not those in the address.
    const unlinked = setupAddress({ ...setup, head_start: [], keep_it_even: false });
    if (setup.keep_it_even) history.replaceState(history.state, "", `#/new/${unlinked}`);
    await openTable({ ...openingOf(setup), seats: this.#seats.taken });
  }
}
