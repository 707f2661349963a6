// The walker's time. A short wait ends at once, and a long one only when the walker lets it.

const LONG_MS = 3000;
const heldTimers = new Map();
const shortTimers = new Map();
const nativeClear = clearTimeout.bind(window);

function hold(run, repeats) {
  const id = nativeTimeout(() => {});
  heldTimers.set(id, { run, repeats });
  return id;
}

window.setInterval = (run) => hold(run, true);
window.setTimeout = (run, delay = 0) => {
  if (delay >= LONG_MS) return hold(run, false);
  const id = nativeTimeout(() => {
    clearTimeout(id);
    run();
  });
  shortTimers.set(id, begin("a timer"));
  return id;
};
window.clearTimeout = window.clearInterval = (id) => {
  nativeClear(id);
  shortTimers.get(id)?.();
  shortTimers.delete(id);
  heldTimers.delete(id);
};

function letTimePass() {
  for (const [id, { run, repeats }] of [...heldTimers]) {
    if (!heldTimers.has(id)) continue;
    if (!repeats) heldTimers.delete(id);
    run();
  }
}

// To the page, presses are seconds apart, however quick the machine is.
let skippedMs = 0;
const nativeNow = performance.now.bind(performance);
performance.now = () => nativeNow() + skippedMs;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
