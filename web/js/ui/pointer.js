// A press is a click only if it ends on the control where it began.

/** @type {Promise<unknown>} */
let released = Promise.resolve();

addEventListener("pointerdown", ({ button, target }) => {
  // The browser's own menus swallow the end of a press.
  if (button !== 0 || target instanceof HTMLSelectElement) return;
  released = new Promise((resolve) => {
    const watching = new AbortController();
    const end = () => {
      watching.abort();
      setTimeout(resolve);
    };
    for (const name of ["pointerup", "pointercancel", "pointermove", "keydown"]) {
      /** @param {Event} event */
      const listener = (event) => (event instanceof PointerEvent && event.buttons) || end();
      addEventListener(name, listener, { signal: watching.signal });
    }
  });
});

/** Resolves once no press is under way, so that controls can move without losing a click. */
export function pointerReleased() {
  return released;
}
