// What both of the lab's pages offer.

import { lineUp, seating } from "../../players/line-up.js";
import { openTable } from "../../table/open-table.js";
import { chips, fieldset } from "../../ui/buttons.js";
import { decimal, t } from "../../words.js";

const PACES = [5, 15, 30];

/**
 * Opens a table with the players that were last chosen.
 * @param {Variant} variant
 */
export function play({ game, rules }) {
  return openTable({ game, rules, ...seating(lineUp(Number(rules.players))) });
}

/**
 * @param {string} legend
 * @param {number[]} numbers
 * @param {number} chosen
 * @param {(number: number) => unknown} choose
 */
export function numberChips(legend, numbers, chosen, choose) {
  const options = numbers.map((number) => ({ value: `${number}`, label: decimal(number, 0) }));
  return fieldset(
    legend,
    chips(legend, options, `${chosen}`, (value) => choose(Number(value))),
  );
}

/** @param {(seconds: number | null) => unknown} choose Null is the game's usual pace. */
export function paceChips(choose) {
  const options = [
    { value: "", label: t("lab.web.usual_pace") },
    ...PACES.map((seconds) => ({ value: `${seconds}`, label: `${seconds}` })),
  ];
  const row = chips("pace", options, "", (value) => choose(Number(value) || null));
  return fieldset(t("lab.web.pace"), row);
}
