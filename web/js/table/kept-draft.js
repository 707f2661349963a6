// A player's unfinished choice, kept through a reload of the tab.

import { forget, recall, remember } from "../storage.js";

/**
 * @param {TableView} view
 * @returns {`draft.${string}`}
 */
function keyOf(view) {
  return `draft.${"id" in view ? view.id : "lesson"}`;
}

/** @param {TableView} view */
function momentOf({ changed_at, position }) {
  return `${changed_at} ${position}`;
}

/**
 * @param {TableView} view
 * @param {Turn["draft"]} draft
 */
export function keepDraft(view, draft) {
  remember(keyOf(view), { moment: momentOf(view), draft });
}

/**
 * The draft that was made for this very position, or an empty one.
 * @param {TableView} view
 * @returns {Turn["draft"]}
 */
export function keptDraft(view) {
  const kept = recall(keyOf(view));
  if (kept?.moment === momentOf(view)) return kept.draft;
  forget(keyOf(view));
  return {};
}
