// Pages live after the # in the address, so the same files work under any path on any host.

import { readAddress } from "./address.js";
import { fill } from "./dom.js";
import { Refusal } from "./refusal.js";

/** @type {Route[]} */
let routes = [];
/** @type {(error: unknown, signal: AbortSignal) => HTMLElement} */
let failurePage;
let visit = new AbortController();

/**
 * @param {Route[]} all The first that matches an address draws it.
 * @param {typeof failurePage} onFailure Draws the page when that fails.
 */
export function startRouter(all, onFailure) {
  routes = all;
  failurePage = onFailure;
  addEventListener("hashchange", showPage);
  return showPage();
}

/** @param {string} path Such as `/table/abc`. */
export function go(path) {
  location.hash = path;
}

/** @param {string} path It replaces the current address, and the page stays as it is. */
export function replaceAddress(path) {
  history.replaceState(history.state, "", `#${path}`);
}

/**
 * Keeps something with this entry of the browser's history, for a reload or a return by Back.
 * @param {object} facts
 */
export function saveInHistory(facts) {
  history.replaceState({ ...history.state, ...facts }, "");
}

/** @returns {Record<string, any>} */
export function savedInHistory() {
  return history.state ?? {};
}

/** Draws the page for the current address afresh. */
export async function showPage() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();

  const page = await buildPage(signal).catch((error) => failurePage(error, signal));
  if (signal.aborted) return;
  fill(/** @type {HTMLElement} */ (document.getElementById("page")), page);
  scrollTo(0, 0);
  const heading = page.querySelector("h1");
  document.title = [...new Set([heading?.textContent, "Torreón"])].filter(Boolean).join(" · ");
  const start = page.querySelector("[data-legal], [data-next]") ?? heading;
  if (start === heading) heading?.setAttribute("tabindex", "-1");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/** @param {AbortSignal} signal */
async function buildPage(signal) {
  const { path, query } = readAddress(location.hash);
  for (const { pattern, page } of routes) {
    const match = pattern.exec(path);
    if (match) return page({ parts: match.slice(1), query, signal });
  }
  throw Refusal.saying("web.error.no_page", 404);
}
