// The tables whose tokens this browser holds. Each has its own key, so two tabs cannot clash.

import { forget, keysStarting, recall, remember } from "./storage.js";

/**
 * @typedef {object} HeldTable
 * @property {1} format
 * @property {string} id
 * @property {string} token
 * @property {number} seen When it was last open, in milliseconds since 1970.
 * @property {{ game: string, players: Player[], steps: number, over: boolean }} [summary]
 */

const KEY = "table.";

/**
 * @param {string} id
 * @param {string} token
 */
export function holdTable(id, token) {
  return remember(KEY + id, { format: 1, id, token, seen: Date.now() });
}

/**
 * @param {string} id
 * @returns {HeldTable | null}
 */
export function heldTable(id) {
  return recall(KEY + id);
}

/** @param {View} view */
export function noteProgress(view) {
  const held = heldTable(view.id);
  if (!held) return;
  const summary = {
    game: view.game,
    players: view.players,
    steps: view.steps,
    over: !!view.ending,
  };
  remember(KEY + view.id, { ...held, seen: Date.now(), summary });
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
