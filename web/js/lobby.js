// The games on offer, and the features that the host supports.

import { transport } from "./transport/index.js";
import { loadData } from "./transport/server.js";

export const lobby = /** @type {Lobby} */ ({});
/** @type {Feature[]} */
export const features = [];

export async function loadLobby() {
  Object.assign(lobby, await loadData("games"));
}

/** @param {string} game */
export function presetsOf(game) {
  return lobby.games.find(({ name }) => name === game)?.presets ?? {};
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
 * Makes a setup of a variant. Whatever `more` leaves out gets its default.
 * @param {Variant} variant
 * @param {Partial<Setup>} [more]
 * @returns {Setup}
 */
export function asSetup(variant, { dice = "server", keep_it_even = false, first = 1 } = {}) {
  return { ...variant, dice, keep_it_even, first };
}

/**
 * What a new table needs to know of a setup.
 * @param {Setup} setup
 */
export function openingOf({ game, rules, head_start, keep_it_even, dice, first }) {
  first ||= 1 + Math.floor(Math.random() * head_start.length);
  return { game, rules, head_start, keep_it_even, dice, first };
}

/**
 * A setup as the end of an address, such as `towers?supply=10&head_start=2,0`.
 * @param {Pick<Setup, "game" | "changes"> & Partial<Setup>} setup
 * @param {Record<string, unknown>} [options] The options of the page that the address leads to.
 */
export function setupAddress({ game, changes, head_start, keep_it_even, dice, first }, options) {
  const pairs = Object.entries({ ...changes, ...options })
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => [name, String(value)]);
  const query = [
    String(new URLSearchParams(pairs)),
    head_start?.some(Boolean) && `head_start=${head_start}`,
    keep_it_even && "keep_it_even=true",
    // Towers has a setting called `dice`.
    dice === "real" && "throws=real",
    (first ?? 1) !== 1 && `first=${first}`,
  ].filter(Boolean);
  return query.length ? `${game}?${query.join("&")}` : game;
}

/**
 * The setup of an address that `setupAddress` made. It may also name a `preset`.
 * @param {string} game
 * @param {URLSearchParams} query
 */
export async function setupAt(game, query) {
  const { preset, keep_it_even, throws, first, ...rules } = Object.fromEntries(query);
  /** @type {Record<string, Rules>} A stored link may use an old name for the standard game. */
  const presets = { "as-written": {}, ...presetsOf(game) };
  // An unknown preset goes to the Python side as an unknown setting, and is refused there.
  const base = preset === undefined ? {} : (presets[preset] ?? { [`preset=${preset}`]: true });
  const variant = await loadVariant(game, { ...base, ...rules });
  return asSetup(variant, {
    dice: throws === "real" ? throws : "server",
    keep_it_even: keep_it_even === "true",
    first: /^\d$/.test(first) && Number(first) <= variant.head_start.length ? Number(first) : 1,
  });
}
