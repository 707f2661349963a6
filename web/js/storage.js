// What this browser remembers. Where storage is forbidden or full, it lasts until the page closes.

const PREFIX = "torreon.";
/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const withheld = new Set();

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Answers whether the value will outlast the page.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  if (withheld.has(key)) {
    unsaved.set(key, text);
    return false;
  }
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * While a key is withheld, what is remembered under it lasts only until the page closes.
 * @param {string} key
 * @param {boolean} isWithheld
 */
export function withhold(key, isWithheld) {
  if (isWithheld) withheld.add(key);
  else if (withheld.delete(key) && unsaved.has(key)) remember(key, recall(key));
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Nothing could be stored, so there is nothing to remove.
  }
}

/** @param {string} start */
export function keysStarting(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Only the unsaved keys exist.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Calls back whenever another tab changes a key that begins in one of these ways.
 * @param {string[]} starts
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function watchOtherTabs(starts, signal, changed) {
  /** @param {StorageEvent} event */
  function check({ key }) {
    if (starts.some((start) => key?.startsWith(PREFIX + start))) changed();
  }
  addEventListener("storage", check, { signal });
}
