// What a table's page needs of the device's players.

import { fill, html } from "../dom.js";
import { followHeadStart } from "./head-starts.js";
import { peopleAt, storeResult, withdrawResult } from "./results.js";
import { rewards } from "./rewards.js";

/**
 * Takes any view of a table, however often. For a finished game it answers with an element that
 * shows what was earned once that is known, or with null if nobody from this device played.
 * @param {View} view
 */
export function noteResult(view) {
  followHeadStart(view);
  if (!view.result) {
    // Only with real dice can an ending be undone.
    if (view.dice === "real") withdrawResult(view);
    return null;
  }
  if (!peopleAt(view).length) return null;
  const slot = html("div", { class: "rewards" });
  storeResult(view).then(
    () => fill(slot, rewards(view)),
    () => {}, // It is asked for again when the table is next opened.
  );
  return slot;
}
