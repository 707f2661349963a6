// Reloads the page if its script or stylesheet did not arrive, as in an outage or an upgrade.
// It is bundled apart from `app.js`, so that it runs when that cannot.

import { reloadWhenReachable } from "./outages.js";

/** @param {HTMLLinkElement} link */
function hasRules({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false; // Chrome forbids reading a stylesheet that failed.
  }
}

document.querySelector("script[src*='/app-']")?.addEventListener("error", reloadWhenReachable);

// A stylesheet can fail before any script runs, so its error event may be long past.
addEventListener("load", () => {
  const stylesheets = [...document.querySelectorAll("link")].filter(
    ({ rel }) => rel === "stylesheet",
  );
  if (!stylesheets.every(hasRules)) reloadWhenReachable();
});
