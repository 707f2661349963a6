// Notes the server's commitment to its dice, and then adds this browser's own randomness.

import { keysStarting, recall, remember } from "../../storage.js";

/**
 * What this browser saw and sent during one game.
 * @typedef {object} Witness
 * @property {string} commitment As first seen.
 * @property {string[]} entropy Everything that it offered, after seeing the commitment.
 * @property {Record<number, string>} rolls The first few hundred that it saw, by their step.
 */

const KEPT_ROLLS = 300;
const KEPT_GAMES = 3;

/** Unlike most of `crypto`, this also works on a home network's plain HTTP. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Pick<View, "id" | "number">} view
 * @returns {Witness | undefined}
 */
export function witnessOf({ id, number }) {
  return recall(`dice.${id}`)?.games[number];
}

/**
 * What this browser saw of the game with this commitment, at whichever table.
 * @param {string} commitment
 * @returns {Witness | undefined}
 */
export function witnessWith(commitment) {
  const noted = keysStarting("dice.").flatMap((key) => Object.values(recall(key)?.games ?? {}));
  return noted.find((witness) => witness.commitment === commitment);
}

/**
 * Randomness to send, noted so that the check can tell whether it was used.
 * @param {View} view
 */
export function newRandomness(view) {
  const luck = randomHex();
  note(view, ({ entropy }) => entropy.push(luck));
  return luck;
}

/** @param {import("../../table/session.js").Session} session */
export function keepDiceHonest(session) {
  let offering = false;
  async function offer() {
    if (offering || !session.view.can.includes("entropy")) return;
    offering = true;
    const { version } = session.view;
    // Another tab or the first roll may come first. The check then says what was used.
    await session.command(`entropy ${newRandomness(session.view)}`).catch(() => {});
    offering = false;
    if (session.view.version !== version) offer();
  }
  session.watch((view) => {
    if (view.dice !== "server") return;
    if (!view.result || witnessOf(view)) note(view, ({ rolls }) => noteRolls(rolls, view));
    offer();
  });
}

/**
 * @param {Witness["rolls"]} rolls
 * @param {View} view
 */
function noteRolls(rolls, { log }) {
  if (Object.keys(rolls).length >= KEPT_ROLLS) return;
  for (const entry of log) if (entry.throw) rolls[entry.number] ??= entry.step;
}

/**
 * @param {View} view
 * @param {(witness: Witness) => unknown} change
 */
function note({ id, number, commitment }, change) {
  const games = recall(`dice.${id}`)?.games ?? {};
  games[number] ??= { commitment, entropy: [], rolls: {} };
  change(games[number]);
  const latest = Object.entries(games).slice(-KEPT_GAMES);
  remember(`dice.${id}`, { format: 1, games: Object.fromEntries(latest) });
}
