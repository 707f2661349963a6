// Everything behind the one-tap game: presets, players, dice and every setting.

import { html, refill } from "../dom.js";
import { loadVariant, lobby, variantAddress, variantAt } from "../lobby.js";
import { openTable } from "../table/open-table.js";
import { actionButton, chips, fieldset } from "../ui/buttons.js";
import { explain, toast } from "../ui/notify.js";
import { sheet } from "../ui/sheet.js";
import { say, t } from "../words.js";
import { SeatsForm } from "./seats-form.js";
import { settingField } from "./setting-field.js";
import { variantActions } from "./variant.js";

/** @param {Visit} visit */
export async function setupPage({ parts: [game], query, signal }) {
  const variant = await variantAt(game, query);
  const form = new SetupForm(variant, signal);
  return sheet(t(`${variant.game}.name`), form.element);
}

class SetupForm {
  #presets = html("div", { class: "stack" });
  #playerCount = html("div");
  #settings = html("div", { class: "stack" });
  #actions = html("div", { class: "menu" });
  #seats = new SeatsForm();
  /** @type {"server" | "real"} */
  #dice = "server";
  /** @type {{ name: string, text: string, given: SettingValue } | null} */
  #problem = null;
  /** @type {Promise<void>} Changes apply one after another, however quickly they are made. */
  #settled = Promise.resolve();
  #variant;
  #signal;

  /**
   * @param {Variant} variant
   * @param {AbortSignal} signal
   */
  constructor(variant, signal) {
    this.#variant = variant;
    this.#signal = signal;
    const start = actionButton(
      { label: t("web.start"), icon: "play", run: () => this.#start() },
      "primary large",
    );
    this.details = html(
      "details",
      { class: "card", open: variant.preset === null },
      html("summary", {}, t("web.settings")),
      this.#settings,
    );
    this.element = html(
      "div",
      { class: "setup" },
      html("div", { class: "stack" }, html("div", { class: "card" }, this.#presets), this.details),
      html(
        "div",
        { class: "stack" },
        html(
          "div",
          { class: "card stack" },
          this.#playerCount,
          this.#seats.element,
          this.#diceField(),
        ),
        html("div", { class: "card" }, this.#actions),
      ),
      html("div", { class: "start" }, start),
    );
    this.#draw();
  }

  #draw() {
    const variant = this.#variant;
    const { game, preset, settings, cautions } = variant;
    const presets = lobby.games.find(({ name }) => name === game)?.presets ?? {};
    const options = Object.keys(presets).map((value) => ({
      value,
      label: t(`${game}.preset.${value}`),
    }));
    refill(
      this.#presets,
      fieldset(
        t("web.presets"),
        chips("preset", options, preset, (name) => this.#choose(presets[name])),
      ),
      html("p", {}, preset ? t(`${game}.preset.${preset}.help`) : t("web.own_variant")),
      cautions.map((caution) => html("p", { class: "caution", role: "note" }, say(caution))),
    );
    const fields = settings.map((setting) => {
      const problem = this.#problem?.name === setting.name ? this.#problem : null;
      return settingField(variant, setting, problem, (change) => this.#change(setting, change));
    });
    const players = settings.findIndex(({ name }) => name === "players");
    refill(this.#playerCount, fields.splice(players, 1));
    refill(this.#settings, fields);
    refill(
      this.#actions,
      variantActions(variant, []).map((action) => actionButton(action)),
    );
    this.#seats.resize(Number(variant.rules.players));
  }

  #diceField() {
    const options = ["server", "real"].map((value) => ({ value, label: t(`web.dice.${value}`) }));
    const row = chips("dice", options, this.#dice, (value) => {
      this.#dice = value === "real" ? "real" : "server";
    });
    return fieldset(t("web.dice"), row, html("small", {}, t("web.dice.help")));
  }

  /** @param {Rules} preset */
  #choose(preset) {
    this.#queue(async () => this.#adopt(await loadVariant(this.#variant.game, preset)));
  }

  /**
   * @param {Setting} setting
   * @param {import("./setting-field.js").Change} change
   */
  #change({ name }, change) {
    this.#queue(async () => {
      const { game, changes, rules, settings } = this.#variant;
      const { low, high } = /** @type {NumberSetting} */ (
        settings.find((setting) => setting.name === name)
      );
      const given = change(rules[name]);
      // The other settings make way for this one, but a wrong value of its own is refused.
      const outOfRange = typeof given === "number" && (given < low || given > high);
      try {
        this.#adopt(await loadVariant(game, { ...changes, [name]: given }, !outOfRange));
      } catch (error) {
        this.#problem = { name, given, text: explain(error) };
        this.#draw();
      }
    });
  }

  /** @param {() => Promise<void>} work */
  #queue(work) {
    this.#settled = this.#settled.then(work).catch((error) => toast(explain(error)));
  }

  /** @param {Variant} variant */
  #adopt(variant) {
    if (this.#signal.aborted) return;
    this.#variant = variant;
    this.#problem = null;
    history.replaceState(null, "", `#/new/${variantAddress(variant)}`);
    this.#draw();
  }

  async #start() {
    await this.#settled;
    if (this.#problem) {
      this.details.open = true;
      return toast(this.#problem.text);
    }
    const { game, rules } = this.#variant;
    await openTable({ game, rules, dice: this.#dice, ...this.#seats.chosen() });
  }
}
