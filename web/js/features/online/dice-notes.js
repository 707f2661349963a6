// Notes the server's commitment to its dice, and then adds this browser's own randomness.

import { randomHex, recall, recallAll, remember } from "../../storage.js";

const KEPT_ROLLS = 300;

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
  const noted = [...recallAll("dice.").values()].flatMap(({ games }) => Object.values(games));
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

/** @param {Session} session */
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
  remember(`dice.${id}`, { games });
}
