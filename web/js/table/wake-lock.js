// Keeps the screen on during a game: with real dice, nobody may touch it for minutes.

const ABANDONED_AFTER_MS = 10 * 60_000;

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 */
export function keepAwake(session, signal) {
  /** @type {Promise<WakeLockSentinel | null | undefined>} */
  let lock = Promise.resolve(null);
  let timer = 0;

  /** @param {boolean} wanted */
  function hold(wanted) {
    lock = lock
      .then(async (held) => {
        if (!wanted) return void (await held?.release?.());
        // Where supported.
        return held?.released === false ? held : navigator.wakeLock?.request("screen");
      })
      .catch(() => null); // A browser may refuse, to save its battery.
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
