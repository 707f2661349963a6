// Presets that combine, what differs from the standard game, and every setting.

import { icon } from "../art/icons.js";
import { fill, html, refill } from "../dom.js";
import { presetsOf } from "../lobby.js";
import { button, chip, fieldset, folded } from "../ui/controls.js";
import { toast } from "../ui/notify.js";
import { say, t } from "../words.js";
import { houseRulesField } from "./house-rules-field.js";
import { settingField } from "./setting-field.js";
import { VariantDraft, matchesPreset } from "./variant-draft.js";

export class VariantForm {
  #help = html("p");
  #differences = html("div");
  #cautions = html("div", { class: "stack" });
  #draft;
  #chips;
  #fields;
  #house;

  /**
   * The caller places `presets` and `settings`, and may move a `field` elsewhere.
   * @param {Variant} variant
   * @param {(variant: Variant) => void} [changed]
   * @param {string} [without] A setting that cannot be changed here, and so is not offered.
   */
  constructor(variant, changed, without) {
    const { game } = variant;
    const settings = variant.settings.filter(({ name }) => name !== without);
    this.#draft = new VariantDraft(variant, () => {
      this.#show();
      changed?.(this.#draft.variant);
    });
    this.#chips = Object.entries(presetsOf(game))
      .filter(([, rules]) => !without || !(without in rules))
      .map(([name, rules]) => this.#chip(name, rules));
    this.#fields = new Map(
      settings.map((setting) => [
        setting.name,
        settingField(game, setting, (change) => this.#draft.change(setting.name, change)),
      ]),
    );
    this.#house = houseRulesField(variant, (name, on) => this.#draft.switchHouseRule(name, on));
    const row = html("div", { class: "chips" }, ...this.#chips.map(({ element }) => element));
    this.presets = html(
      "div",
      { class: "stack presets" },
      fieldset(t("web.presets"), row),
      this.#help,
      this.#house.element,
      this.#differences,
      this.#cautions,
    );
    const fields = [...this.#fields.values()].map(({ element }) => element);
    this.settings = folded(t("web.settings"), html("div", { class: "stack" }, fields));
    this.#show();
  }

  /** @param {string} name */
  field(name) {
    return this.#fields.get(name)?.element;
  }

  /** The variant after all pending edits. If a value is refused, it says so and gives null. */
  async chosen() {
    await this.#draft.edits.settled;
    const [refused] = this.#draft.problems;
    if (!refused) return this.#draft.variant;
    const [name, { text }] = refused;
    this.settings.open ||= this.settings.contains(this.field(name) ?? null);
    this.field(name)?.querySelector("input")?.focus();
    toast(text);
    return null;
  }

  /**
   * @param {string} name
   * @param {Rules} rules
   */
  #chip(name, rules) {
    const { game, settings } = this.#draft.variant;
    const own = Object.keys(rules);
    // The standard game is for any number of players.
    const names = settings.map((setting) => setting.name).filter((other) => other !== "players");
    const rest = [...names, "house"];
    const input = html("input", { type: "checkbox", name: "preset", value: name });
    input.addEventListener("change", () => {
      if (input.checked && own.length) this.#draft.add(rules);
      else this.#draft.reset(own.length ? own : rest);
    });
    return {
      element: chip(input, t(`${game}.preset.${name}`)),
      input,
      /** @param {Variant} variant */
      isOn: (variant) =>
        own.length
          ? matchesPreset(variant, rules)
          : !rest.some((other) => other in variant.changes),
    };
  }

  #show() {
    const { variant, problems } = this.#draft;
    const { game, rules, preset, settings, differences, cautions } = variant;
    for (const { input, isOn } of this.#chips) input.checked = isOn(variant);
    this.#house.show(variant);
    const chosen = this.#chips.filter(({ input }) => input.checked).map(({ input }) => input.value);
    const explained = preset ? [preset] : chosen;
    fill(this.#help, explained.map((name) => t(`${game}.preset.${name}.help`)).join(" "));

    const buttons = Object.entries(differences).map((entry) => this.#resetButton(...entry));
    refill(
      this.#differences,
      buttons.length > 0 &&
        fieldset(t("form.differences"), html("div", { class: "chips" }, buttons)),
    );
    fill(
      this.#cautions,
      cautions.map((caution) => html("p", { class: "caution", role: "note" }, say(caution))),
    );
    for (const setting of settings) {
      const { name } = setting;
      this.#fields.get(name)?.show(setting, rules[name], problems.get(name));
    }
  }

  /**
   * @param {string} name
   * @param {Message} difference
   */
  #resetButton(name, difference) {
    const attributes = {
      class: "button difference",
      "aria-label": t("form.reset", { difference }),
      "data-key": name,
    };
    return button(attributes, () => this.#draft.reset([name]), say(difference), icon("close"));
  }
}
