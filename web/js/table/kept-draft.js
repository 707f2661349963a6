// A player's unfinished choice, kept through a reload of the tab.

/** @param {TableView} view */
function keyOf(view) {
  return `torreon.draft.${"id" in view ? view.id : "lesson"}`;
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
  try {
    sessionStorage.setItem(keyOf(view), JSON.stringify({ moment: momentOf(view), draft }));
  } catch {
    // Where storage is forbidden or full, the draft lasts until the page closes.
  }
}

/**
 * The draft that was made for this very position, or an empty one.
 * @param {TableView} view
 * @returns {Turn["draft"]}
 */
export function keptDraft(view) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(view)) ?? "null");
    if (kept?.moment === momentOf(view)) return kept.draft;
    sessionStorage.removeItem(keyOf(view));
  } catch {
    // Nothing could be stored, so there is nothing to bring back.
  }
  return {};
}
