// What the analysis board can go back to. It lasts through a reload and a change of rules.

import { setupAddress } from "../../lobby.js";
import { savedInHistory } from "../../router.js";

/** @typedef {{ variant: Pick<Variant, "game" | "changes">, position: string }} Earlier */

const MOST = 500;

export class UndoList {
  /** @type {Earlier[]} */
  #earlier = savedInHistory().earlier ?? [];

  get empty() {
    return !this.#earlier.length;
  }

  /**
   * @param {Variant} variant
   * @param {string} position
   */
  add({ game, changes }, position) {
    this.#earlier = [...this.#earlier.slice(1 - MOST), { variant: { game, changes }, position }];
  }

  /**
   * Takes out the latest entry, and tells whether it has other rules than the variant.
   * @param {Variant} variant
   */
  take({ game, changes }) {
    const last = this.#earlier.pop();
    if (!last) return null;
    return { ...last, otherRules: setupAddress(last.variant) !== setupAddress({ game, changes }) };
  }

  /**
   * Shows an address, and keeps the list with it.
   * @param {string} address
   */
  keepAt(address) {
    history.replaceState({ earlier: this.#earlier }, "", `#${address}`);
  }
}
