// A variant while it is being changed. Changes apply one after another, however quickly they come.

import { JobQueue } from "../job-queue.js";
import { loadVariant } from "../lobby.js";
import { explain, report } from "../ui/notify.js";
import { pointerReleased } from "../ui/presses.js";

export class VariantDraft {
  /** @type {Map<string, import("./setting-field.js").Problem>} Refused values, by setting. */
  problems = new Map();
  edits = new JobQueue();
  #waiting = 0;
  #onSettled;

  /**
   * @param {Variant} variant
   * @param {() => void} onSettled Called when no change is left to make, and no press under way.
   */
  constructor(variant, onSettled) {
    this.variant = variant;
    this.#onSettled = onSettled;
  }

  /**
   * @param {string} name
   * @param {import("./setting-field.js").Change} change
   */
  change(name, change) {
    this.#queue(() => this.#set(name, change(this.variant.rules[name], this.#setting(name))));
  }

  /**
   * Lays a preset over the other changes, or refuses it if one of them rules it out.
   * @param {Rules} preset
   */
  add(preset) {
    this.#queue(async () => {
      const { game, changes } = this.variant;
      const fitted = await loadVariant(game, { ...changes, ...preset }, true);
      this.variant = matchesPreset(fitted, preset)
        ? fitted
        : await loadVariant(game, { ...fitted.changes, ...preset });
      for (const name of Object.keys(preset)) this.problems.delete(name);
    });
  }

  /**
   * @param {string} name
   * @param {boolean} on
   */
  switchHouseRule(name, on) {
    this.#queue(async () => {
      const others = houseRulesOf(this.variant).filter((other) => other !== name);
      const { game, changes } = this.variant;
      this.variant = await loadVariant(game, {
        ...changes,
        house: on ? [...others, name] : others,
      });
    });
  }

  /** @param {string[]} names The settings that go back to their standard values. */
  reset(names) {
    this.#queue(async () => {
      const { game, changes } = this.variant;
      const kept = Object.entries(changes).filter(([name]) => !names.includes(name));
      this.variant = await loadVariant(game, Object.fromEntries(kept), true);
      for (const name of names) this.problems.delete(name);
    });
  }

  /**
   * The other settings make way for this one, but a wrong value of its own is refused.
   * @param {string} name
   * @param {SettingValue} given
   */
  async #set(name, given) {
    const { game, changes } = this.variant;
    const fit = this.#inRange(name, given);
    try {
      this.variant = await loadVariant(game, { ...changes, [name]: given }, fit);
      this.problems.delete(name);
    } catch (error) {
      if (this.#setting(name).kind !== "number") throw error;
      this.problems.set(name, { given, text: explain(error) });
    }
  }

  /**
   * @param {string} name
   * @param {SettingValue} given
   */
  #inRange(name, given) {
    const setting = this.#setting(name);
    if (setting.kind !== "number" || given === null) return true;
    return typeof given === "number" && given >= setting.low && given <= setting.high;
  }

  /** @param {string} name */
  #setting(name) {
    return /** @type {Setting} */ (this.variant.settings.find((setting) => setting.name === name));
  }

  /** @param {() => Promise<void>} work */
  #queue(work) {
    this.#waiting++;
    this.edits.run(async () => {
      await work().catch(report);
      // A change can make room for a value that was refused.
      for (const [name, { given }] of [...this.problems]) {
        if (this.#inRange(name, given)) await this.#set(name, given);
      }
      await pointerReleased();
      if (--this.#waiting === 0) this.#onSettled();
    });
  }
}

/** @param {Variant} variant */
export function houseRulesOf({ changes }) {
  return changes.house ? String(changes.house).split(",") : [];
}

/**
 * Whether a variant has every value of a preset.
 * @param {Variant} variant
 * @param {Rules} preset
 */
export function matchesPreset({ rules }, preset) {
  return Object.entries(preset).every(([name, value]) => rules[name] === value);
}
