// The browser keeps the server's page, so that its scripts can start while a connection is being
// made. This asks meanwhile whether the page is still today's. It imports nothing, so it runs first.

// The static site has no such folder, even if it is published below `v/2/`.
const FOLDER = /\/(v\/[0-9a-f]{12}\/)js\/[^/]+$/.exec(import.meta.url)?.[1];
const SERVER_FAULT = 500;
const ASK_AGAIN_MS = 2000;

function cameFromTheCache() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Where supported. Without the size, the page is always asked about.
  return load?.type !== "reload" && !load?.transferSize;
}

/** @param {string} folder */
async function askServer(folder) {
  try {
    // A redirect, as to a proxy's login, is for the browser to follow.
    const answer = await fetch(location.href, { cache: "no-cache", redirect: "manual" });
    if (answer.status >= SERVER_FAULT) return "away";
    return (await answer.text()).includes(folder) ? "current" : "outdated";
  } catch {
    return "away";
  }
}

/**
 * An outdated page loads afresh, and this never resolves. A server that is away leaves the page
 * to say so, and is asked until it answers, since it may come back upgraded.
 * @param {string} folder
 */
async function check(folder) {
  const verdict = await askServer(folder);
  if (verdict === "outdated") await new Promise(() => location.reload());
  if (verdict === "away") setTimeout(check, ASK_AGAIN_MS, folder);
}

export const pageIsCurrent = FOLDER && cameFromTheCache() ? check(FOLDER) : Promise.resolve();
