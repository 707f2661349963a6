// The browser keeps the server's page, so that its scripts can start while a connection is being
// made. This asks meanwhile whether the page is still today's. It imports nothing, so it runs first.

const FOLDER = /\/(v\/\w+\/)js\/[^/]+$/.exec(import.meta.url)?.[1];
const SERVER_FAULT = 500;

function cameFromTheCache() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Where supported. Without the size, the page is always asked about.
  return load?.type !== "reload" && !load?.transferSize;
}

/** A server that is away leaves the page to say so. */
async function isOutdated() {
  if (!FOLDER || !cameFromTheCache()) return false;
  try {
    const answer = await fetch(location.href, { cache: "no-cache" });
    return answer.status < SERVER_FAULT && !(await answer.text()).includes(FOLDER);
  } catch {
    return false;
  }
}

/** An outdated page loads afresh instead, and draws nothing. */
export const pageIsCurrent = isOutdated().then(
  (outdated) => outdated && new Promise(() => location.reload()),
);
