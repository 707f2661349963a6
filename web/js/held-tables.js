// The household's list of games, and this browser's tokens for them.

import { forget, recall, recallAll, withhold } from "./storage.js";

/** @param {string} id */
export function heldTable(id) {
  return recall(`table.${id}`);
}

/** @param {string} id */
export function listedTable(id) {
  return recall(`game.${id}`);
}

/** Lists the games, with the latest first. */
export function listedTables() {
  return [...recallAll("game.").values()].sort((one, other) => other.seen - one.seen);
}

/** @param {string} source */
export function tableFrom(source) {
  const opened = [...recallAll("source.")].filter(
    ([id, from]) => from === source && listedTable(id),
  );
  return opened.at(0)?.[0];
}

/**
 * A table that exists only in this tab's memory is listed only here.
 * @param {string} id
 * @param {boolean} onlyHere
 */
export function listOnlyHere(id, onlyHere) {
  withhold(`table.${id}`, onlyHere);
  withhold(`game.${id}`, onlyHere);
}

/** @param {string} id */
export function releaseTable(id) {
  forget(`table.${id}`);
  forget(`game.${id}`);
  forget(`dice.${id}`);
}
