// What the kit's dialog remembers from one opening to the next.

import { recall, remember } from "../../storage.js";

const KEY = "kit";

/** @returns {{ paper?: string, ink?: string, language?: string }} */
export function earlierChoices() {
  return recall(KEY) ?? {};
}

/** @param {object} choice */
export function noteChoice(choice) {
  remember(KEY, { ...recall(KEY), ...choice });
}

/**
 * The name typed here before, unless the form or the table has since given the burgh another.
 * @param {number} index
 * @param {string} given
 * @returns {string}
 */
export function nameFor(index, given) {
  const earlier = recall(KEY)?.names?.[index];
  return earlier && (!given || given === earlier.given) ? earlier.typed : given;
}

/**
 * @param {number} index
 * @param {string} given
 * @param {string} typed
 */
export function noteName(index, given, typed) {
  noteChoice({ names: { ...recall(KEY)?.names, [index]: { given, typed } } });
}
