// The head start that each group of players last had in each game.

import { recall, remember } from "../storage.js";

const KEY = "head-starts";
const MOST_KEPT = 200;

/** @returns {KeptHeadStart[]} The latest first. */
export function keptHeadStarts() {
  return recall(KEY)?.kept ?? [];
}

/**
 * Of two entries for the same players and game, the later one is kept.
 * @param {KeptHeadStart[]} more
 */
export function keepHeadStarts(more) {
  const all = [...keptHeadStarts(), ...more].sort((one, other) => other.changed - one.changed);
  const keys = all.map(({ game, who }) => `${game} ${who}`);
  const kept = all.filter((_, index) => keys.indexOf(keys[index]) === index);
  remember(KEY, { format: 1, kept: kept.slice(0, MOST_KEPT) });
}

/** The time is now, unless a backup has come from a device whose clock is ahead. */
function afterAll() {
  return Math.max(Date.now(), (keptHeadStarts()[0]?.changed ?? 0) + 1);
}

/**
 * The seats' places in an order that does not depend on who sits where.
 * @param {Seat[]} seats
 */
export function company(seats) {
  const names = seats.map(({ kind, person }) => person ?? kind);
  const order = [...names.keys()].sort((one, other) =>
    names[one] < names[other] ? -1 : Number(names[one] > names[other]),
  );
  return { order, who: order.map((index) => names[index]) };
}

/**
 * @param {string} game
 * @param {Seat[]} seats
 * @returns {HeadStartChoice | null}
 */
export function headStartOf(game, seats) {
  const { order, who } = company(seats);
  const kept = keptHeadStarts().find((one) => one.game === game && `${one.who}` === `${who}`);
  if (!kept) return null;
  const steps = seats.map((_, index) => kept.steps[order.indexOf(index)]);
  return { steps, keepEven: kept.keepEven };
}

/**
 * @param {string} game
 * @param {TakenSeat[]} seats
 * @param {HeadStartChoice} choice
 * @param {string} table
 */
export function noteHeadStart(game, seats, { steps, keepEven }, table) {
  const { order, who } = company(seats);
  const kept = {
    steps: order.map((index) => steps[index] ?? 0),
    burghs: order.map((index) => seats[index].burgh),
  };
  keepHeadStarts([{ game, who, keepEven, table, changed: afterAll(), ...kept }]);
}

/**
 * Tracks the sliding head start at a group's latest table. Older tables change nothing.
 * @param {View} view
 */
export function followHeadStart({ id, players, keep_it_even }) {
  const kept = keep_it_even ? keptHeadStarts().find(({ table }) => table === id) : undefined;
  if (!kept?.burghs) return;
  const steps = kept.burghs.map(
    (burgh) => players.find((player) => player.burgh === burgh)?.next_head_start ?? 0,
  );
  if (`${steps}` !== `${kept.steps}`) keepHeadStarts([{ ...kept, steps, changed: afterAll() }]);
}
