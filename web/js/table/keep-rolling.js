// "Keep rolling": after a turn with no real choice, that seat's next roll is made unasked.

import { dieDrawing } from "../art/dice.js";
import { icon } from "../art/icons.js";
import { html } from "../dom.js";
import { button } from "../ui/controls.js";
import { keepsRolling, switchKeepRolling } from "../ui/preferences.js";
import { t } from "../words.js";

// A game in which nobody can ever choose must not roll on by itself for ever.
const MOST_IN_A_ROW = 30;

export class KeepRolling {
  /** @type {Map<number, number>} How many moves in a row each seat has had no choice in. */
  #forcedMoves = new Map();
  /** @type {TableView | null} */
  #latest = null;

  /** @param {TableView} view The first view of a new position. */
  follow(view) {
    const before = this.#latest;
    this.#latest = view;
    // An undo gives the same dice again, so rolling on would only undo the undo.
    if (view.number !== before?.number || view.steps < before.steps) this.#forcedMoves.clear();
    if (!view.turn || view.rolling) return;
    const count = hasNoChoice(view) ? (this.#forcedMoves.get(view.seat) ?? 0) + 1 : 0;
    this.#forcedMoves.set(view.seat, count % (MOST_IN_A_ROW + 1));
  }

  /**
   * Whether the seat to act is between one choice and the next, with dice that the table rolls.
   * @param {TableView} view
   */
  #applies(view) {
    const { dice, turn, seat, rolling } = view;
    const choosing = !rolling && !hasNoChoice(view);
    return dice !== "real" && turn && !choosing && Boolean(this.#forcedMoves.get(seat));
  }

  /** @param {TableView} view */
  goesOn(view) {
    return keepsRolling() && this.#applies(view) && !view.offer;
  }

  /**
   * The switch. It is offered beside Roll after a dead turn, and stays for as long as it rolls.
   * @param {TableView} view
   */
  button(view) {
    const on = keepsRolling();
    const betweenRolls =
      !view.turn && view.dice !== "real" && [...this.#forcedMoves.values()].some(Boolean);
    const shown = on ? this.#applies(view) || betweenRolls : this.#applies(view) && view.rolling;
    if (!shown || view.ending) return null;
    return button(
      { class: "button keep-rolling", "aria-pressed": String(on), "data-key": "keep-rolling" },
      () => switchKeepRolling(!on),
      keepRollingPicture(),
      html("span", {}, t("table.keep_rolling")),
    );
  }
}

/** @param {TableView} view */
function hasNoChoice({ choices }) {
  return Boolean(choices?.forced ?? choices?.routine);
}

export function keepRollingPicture() {
  return html("span", { class: "rolling-on" }, dieDrawing({ face: 3 }), icon("onward"));
}
