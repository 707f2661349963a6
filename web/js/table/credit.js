// Who is named for a step: the seat's owner, or the bot that stood in for them.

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
 * The players as a step is to be told of them.
 * @template {Named} Someone
 * @param {Someone[]} players
 * @param {{ seat: number, stand_in?: boolean } | null} [step]
 */
export function credited(players, step) {
  return asOwners(players).map((player, index) =>
    step?.stand_in && step.seat === index + 1
      ? { ...player, title: { key: "people.stand_in", params: { who: player.title } } }
      : player,
  );
}

/**
 * The players as the totals of a whole game are to be told of them.
 * @param {Player[]} players
 * @param {StandIn[]} standIns
 * @returns {Player[]}
 */
export function sharingCredit(players, standIns) {
  return asOwners(players).map((player, index) =>
    standIns.some(({ seat }) => seat === index + 1)
      ? { ...player, title: { key: "people.shared", params: { who: player.title } } }
      : player,
  );
}
