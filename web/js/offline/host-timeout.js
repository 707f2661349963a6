// A connection can be up and never answer, and a browser waits on one for minutes.

import { pause } from "../outages.js";

const ASK_EVERY_MS = 2000;
const ANSWER_WITHIN_MS = 10_000;

/**
 * Waits for work that needs the host, however slow, and fails once the host stops answering.
 * @template Result
 * @param {string | URL} address What to ask the host about meanwhile.
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function unlessHostTimesOut(address, work) {
  let settled = false;
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(() => (settled = true));
    async function watch() {
      await pause(ASK_EVERY_MS);
      if (settled) return;
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      // The service worker leaves HEAD to the host.
      fetch(address, { method: "HEAD", cache: "no-store", signal }).then(watch, reject);
    }
    watch();
  });
}
