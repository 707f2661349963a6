// The games on offer, and the features that the host supports.

import { transport } from "./transport/index.js";
import { loadData } from "./transport/server.js";

export const lobby = /** @type {Lobby} */ ({});
/** @type {Feature[]} */
export const features = [];

export async function loadLobby() {
  Object.assign(lobby, await loadData("games"));
}

/**
 * With `fit`, a number that another setting has put out of range moves to its nearest bound.
 * @param {string} game
 * @param {Record<string, unknown>} rules
 * @param {boolean} [fit]
 * @returns {Promise<Variant>}
 */
export function loadVariant(game, rules, fit = false) {
  return transport.call("POST", "api/variant", { body: { game, rules, fit } });
}

/**
 * A variant as the end of an address, such as `towers?supply=10&head_start=2,0`.
 * @param {Pick<Variant, "game" | "changes">} variant
 * @param {HeadStartChoice} [headStart]
 */
export function variantAddress({ game, changes }, headStart) {
  const pairs = Object.entries(changes).map(([name, value]) => [name, String(value)]);
  const query = [
    String(new URLSearchParams(pairs)),
    headStart?.steps.some(Boolean) && `head_start=${headStart.steps}`,
    headStart?.keepEven && "keep_it_even=true",
  ].filter(Boolean);
  return query.length ? `${game}?${query.join("&")}` : game;
}

/**
 * The variant of an address that `variantAddress` made. It may also name a `preset`.
 * @param {string} game
 * @param {URLSearchParams} query
 */
export function variantAt(game, query) {
  const { preset, keep_it_even, ...rules } = Object.fromEntries(query);
  const presets = lobby.games.find(({ name }) => name === game)?.presets ?? {};
  // An unknown preset goes to the Python side as an unknown setting, and is refused there.
  const base = preset === undefined ? {} : (presets[preset] ?? { [`preset=${preset}`]: true });
  return loadVariant(game, { ...base, ...rules });
}
