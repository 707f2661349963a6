// Waits out a server that cannot be reached. It imports nothing, so it runs when others cannot.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5000;
// A script that is missing for good must not reload the page without a pause.
const BETWEEN_RELOADS_MS = 20_000;
const SERVER_AWAY = [502, 503, 504];
// The wording of Chrome, Firefox and Safari. The error has no type of its own.
const SCRIPT_FAILED = /dynamically imported module|importing a module script/i;

let reloading = false;

/** @param {any} error */
export function isOutage(error) {
  const unanswered = error?.reason?.key === "web.error.unreachable";
  return unanswered || SERVER_AWAY.includes(error?.status) || isFailedScript(error);
}

/** @param {unknown} error */
export function isFailedScript(error) {
  return error instanceof TypeError && SCRIPT_FAILED.test(error.message);
}

/**
 * Resolves once the server answers again, or the wait is called off.
 * @param {AbortSignal} [signal]
 */
export async function untilReachable(signal) {
  for (let wait = FIRST_WAIT_MS; !signal?.aborted; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    await pause(wait);
    const answer = await fetch(import.meta.url, { cache: "no-store", signal }).catch(() => null);
    if (answer?.ok) return;
  }
}

/** A page never asks again for a script that failed, so only loading it afresh brings that. */
export async function reloadWhenReachable() {
  if (reloading) return;
  reloading = true;
  await pause((history.state?.reloadedAt ?? 0) + BETWEEN_RELOADS_MS - Date.now());
  await untilReachable();
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, Math.max(ms, 0)));
}

/** @param {Event} event */
function onUncaught(event) {
  const { target, error, reason } = /** @type {any} */ (event);
  const cause = error ?? reason;
  const fileFailed = target instanceof Element && target.matches("script, link[rel=stylesheet]");
  const neverStarted = isOutage(cause) && !document.querySelector("h1");
  if (fileFailed || neverStarted || isFailedScript(cause)) {
    event.preventDefault();
    reloadWhenReachable();
  }
}

/** @param {HTMLLinkElement} link */
function hasRules({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false; // Chrome forbids reading one that failed.
  }
}

addEventListener("error", onUncaught, true);
addEventListener("unhandledrejection", onUncaught);

// The page's own stylesheets are fetched before any script runs, so nobody hears of their errors.
const stylesheets = [...document.querySelectorAll("link")].filter(
  ({ rel }) => rel === "stylesheet",
);
addEventListener("load", () => stylesheets.every(hasRules) || reloadWhenReachable());
