// Waits out a server that cannot be reached.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5000;
// A file that is missing for good must not make the page reload in a tight loop.
const BETWEEN_RELOADS_MS = 20_000;
const SERVER_AWAY = [502, 503, 504];

let reloading = false;

/** @param {any} error */
export function isOutage(error) {
  return error?.unreachable === true || SERVER_AWAY.includes(error?.status);
}

/**
 * Resolves once the server answers again, or the wait is called off.
 * @param {AbortSignal} [signal]
 */
export async function untilReachable(signal) {
  for (let wait = FIRST_WAIT_MS; !signal?.aborted; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    await pause(wait);
    const answer = await fetch("./", { cache: "no-store", signal }).catch(() => null);
    if (answer?.ok) return;
  }
}

/** Reloads a page that could not start, once the server answers. */
export async function reloadWhenReachable() {
  if (reloading) return;
  reloading = true;
  await pause((history.state?.reloadedAt ?? 0) + BETWEEN_RELOADS_MS - Date.now());
  await untilReachable();
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, Math.max(ms, 0)));
}
