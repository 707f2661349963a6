// What both of the lab's pages offer.

import { openingOf } from "../../lobby.js";
import { lineUp, taken } from "../../players/line-up.js";
import { chooseSeats } from "../../table/seats-dialog.js";
import { chips, fieldset } from "../../ui/controls.js";
import { decimal, t } from "../../words.js";

export const PACES = [5, 15, 30];

/** @param {Setup} setup */
export function play(setup) {
  const opening = openingOf(setup);
  chooseSeats(opening, taken(lineUp(Number(setup.rules.players))), opening.first);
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

/**
 * Removes an option from an address's query. One that is not on offer counts as not given.
 * @template {string | number} Value
 * @param {URLSearchParams} query
 * @param {string} name
 * @param {Value[]} offered
 */
export function takeOption(query, name, offered) {
  const given = query.get(name);
  query.delete(name);
  return offered.find((value) => `${value}` === given);
}

/**
 * Without a pace, the game's usual one is used.
 * @param {number | undefined} pace
 * @param {(seconds: number | undefined) => unknown} choose
 */
export function paceChips(pace, choose) {
  const options = [
    { value: "", label: t("lab.web.usual_pace") },
    ...PACES.map((seconds) => ({ value: `${seconds}`, label: `${seconds}` })),
  ];
  const row = chips("pace", options, `${pace ?? ""}`, (value) =>
    choose(Number(value) || undefined),
  );
  return fieldset(t("lab.web.pace"), row);
}
