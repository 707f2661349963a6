// Keeps the screen on during a game: with real dice, nobody may touch it for minutes.

import { JobQueue } from "../job-queue.js";

const ABANDONED_AFTER_MS = 10 * 60_000;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function keepAwake(session, signal) {
  const requests = new JobQueue();
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let timer = 0;

  /** @param {boolean} wanted */
  function hold(wanted) {
    const request = requests.run(async () => {
      if (!wanted) await lock?.release?.();
      // Where supported.
      else if (lock?.released !== false) lock = await navigator.wakeLock?.request("screen");
    });
    request.catch(() => {}); // A browser may refuse, to save its battery.
  }

  function update() {
    const playing = !session.view.result && !document.hidden && !signal.aborted;
    hold(playing);
    clearTimeout(timer);
    if (playing) timer = setTimeout(() => hold(false), ABANDONED_AFTER_MS);
  }

  session.watch(update);
  signal.addEventListener("abort", update);
  // A hidden page loses its lock, and Safari may grant one only for a tap.
  document.addEventListener("visibilitychange", update, { signal });
  document.addEventListener("click", update, { signal });
}
