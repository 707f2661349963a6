// Makes each press one action. A press is a click only if it ends on the control where it began.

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

/**
 * Makes a double click, or a key held down, one action. The first half often puts a new button
 * under the pointer, which the second half would press. A control that is meant to be tapped
 * quickly says so with `data-repeats`.
 */
export function ignoreRepeats() {
  /** @type {string | null} */
  let repeatable = null;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    const key = control?.hasAttribute("data-repeats") ? control.getAttribute("data-key") : null;
    if (event.detail <= 1) {
      repeatable = key;
    } else if (control && (key === null || key !== repeatable)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", onKey, { capture: true });
}
