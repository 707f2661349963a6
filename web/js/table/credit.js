// Who is named for a step: the seat's owner, or the bot that stood in for them.

import { message } from "../words.js";

/** @typedef {Pick<Player, "title"> & { owner?: Message }} Named */

/**
 * The players under their own titles, whoever plays their seats now.
 * @template {Named} Someone
 * @param {Someone[]} players
 */
export function asOwners(players) {
  return players.map((player) => ({ ...player, title: player.owner ?? player.title }));
}

/**
 * The players, titled as the account of one step should name them.
 * @template {Named} Someone
 * @param {Someone[]} players
 * @param {{ seat: number, stand_in?: boolean } | null} [step]
 */
export function credited(players, step) {
  return asOwners(players).map((player, index) =>
    step?.stand_in && step.seat === index + 1
      ? { ...player, title: message("people.stand_in", { who: player.title }) }
      : player,
  );
}

/**
 * The players, titled as a whole game's totals should name them.
 * @param {Player[]} players
 * @param {StandIn[]} standIns
 * @returns {Player[]}
 */
export function sharingCredit(players, standIns) {
  return asOwners(players).map((player, index) =>
    standIns.some(({ seat }) => seat === index + 1)
      ? { ...player, title: message("people.shared", { who: player.title }) }
      : player,
  );
}
