// The tables whose tokens this browser holds. Each has its own key, so two tabs cannot clash.

import { forget, keysStarting, recall, remember, withhold } from "./storage.js";

/**
 * @typedef {object} HeldTable
 * @property {1} format
 * @property {string} id
 * @property {string} token
 * @property {number} seen When it was last open, in milliseconds since 1970.
 * @property {string} [source] The fingerprint of the file that it was opened from.
 * @property {Record<number, string | undefined>} [people] This device's people, by burgh.
 * @property {Summary} [summary]
 */

/**
 * What the home page lists. An entry that an earlier release wrote lacks the optional parts.
 * @typedef {object} Summary
 * @property {string} game
 * @property {Player[]} players
 * @property {number} steps
 * @property {boolean} over
 * @property {Message} [variant]
 * @property {Message} [status] The ending, or whose turn it is.
 */

const KEY = "table.";

/**
 * @param {string} id
 * @param {string} token
 * @param {string} [source]
 * @param {HeldTable["people"]} [people]
 */
export function holdTable(id, token, source, people) {
  return remember(KEY + id, { format: 1, id, token, source, people, seen: Date.now() });
}

/**
 * @param {string} id
 * @returns {HeldTable | null}
 */
export function heldTable(id) {
  return recall(KEY + id);
}

/**
 * @param {View} view
 * @param {number} [seen]
 */
export function noteProgress(view, seen = Date.now()) {
  const held = heldTable(view.id);
  if (held) remember(KEY + view.id, { ...held, seen, summary: summarise(view) });
}

/**
 * @param {View} view
 * @returns {Summary}
 */
function summarise(view) {
  const { game, variant, players, steps, ending, yours } = view;
  const left = yours.length > 0 && yours.every((seat) => players[seat - 1].stand_in);
  const status = ending ?? (left ? { key: "saved.left", params: {} } : turnOf(view));
  return { game, variant, players, steps, over: Boolean(ending) || left, status };
}

/**
 * @param {View} view
 * @returns {Message}
 */
function turnOf({ waiting, turn, yours, players, seat }) {
  if (waiting) return { key: "saved.waiting", params: {} };
  if (turn && yours.length === 1) return { key: "saved.your_turn", params: {} };
  return { key: "saved.turn", params: { who: players[seat - 1].title } };
}

/**
 * A table that exists only in this tab's memory is listed only here.
 * @param {string} id
 * @param {boolean} onlyHere
 */
export function listOnlyHere(id, onlyHere) {
  withhold(KEY + id, onlyHere);
}

/** @param {string} id */
export function releaseTable(id) {
  forget(KEY + id);
}

/** @returns {HeldTable[]} The latest first. */
export function heldTables() {
  const tables = keysStarting(KEY)
    .map(recall)
    .filter((held) => held?.token);
  return tables.sort((one, other) => other.seen - one.seen);
}
