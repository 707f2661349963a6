// The head start that each group of players has next in each game. The host slides it.

import { same } from "../changes.js";
import { share } from "../household.js";
import { recall, recallAll } from "../storage.js";
import { personWith } from "./people.js";

/**
 * Python's `table/household.py` makes the same key.
 * @param {Pick<KeptHeadStart, "game" | "who">} kept
 * @returns {`head-start.${string}`}
 */
function keyOf({ game, who }) {
  return `head-start.${game}.${who.join(".")}`;
}

/** @param {Seat} seat */
function sitterId({ kind, person }) {
  return person ?? kind;
}

/**
 * @param {string} game
 * @param {Seat[]} seats
 * @returns {HeadStartChoice | null}
 */
export function headStartOf(game, seats) {
  const wanted = seats.map(sitterId);
  const kept = [...recallAll("head-start.").values()]
    .filter((one) => one.game === game)
    .map((one) => ({ ...one, who: one.who.map((id) => personWith(id)?.id ?? id) }))
    .sort((one, other) => other.changed - one.changed)
    .find(({ who }) => `${[...who].sort()}` === `${[...wanted].sort()}`);
  if (!kept) return null;
  return { steps: stepsFor(wanted, kept.who, kept.steps), keepEven: kept.keepEven };
}

/**
 * Steps follow their players to new seats. Anyone new has none.
 * @param {Seat[]} seats
 * @param {Seat[]} before
 * @param {number[]} steps They are listed in the order of `before`.
 */
export function followingPlayers(seats, before, steps) {
  return stepsFor(seats.map(sitterId), before.map(sitterId), steps);
}

/**
 * @param {string[]} wanted
 * @param {string[]} who Two guests, or two bots of one level, keep their order.
 * @param {number[]} steps
 */
function stepsFor(wanted, who, steps) {
  const left = [...who];
  return wanted.map((name) => {
    const index = left.indexOf(name);
    if (index >= 0) left[index] = "";
    return steps[index] ?? 0;
  });
}

/**
 * @param {string} game
 * @param {Seat[]} seats
 * @param {HeadStartChoice} choice
 */
export function noteHeadStart(game, seats, { steps, keepEven }) {
  const seated = seats.map(sitterId);
  const who = [...seated].sort();
  const choice = { steps: stepsFor(seated, seated, steps), keepEven };
  // Repeating what this device knew must not undo a slide that it has yet to hear of.
  if (same(choice, headStartOf(game, seats))) return;
  const kept = { game, who, steps: stepsFor(who, seated, steps), keepEven, changed: Date.now() };
  share(keyOf(kept), kept);
}

/**
 * Of two for the same players and game, the later is kept.
 * @param {KeptHeadStart} kept
 */
export function importHeadStart({ game, who, steps, keepEven, changed }) {
  const key = keyOf({ game, who });
  if (changed > (recall(key)?.changed ?? -1)) share(key, { game, who, steps, keepEven, changed });
}
