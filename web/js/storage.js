// All that this browser keeps; `Stored` lists the keys. Where storage is forbidden or full, a value
// lasts until the page closes.

import { same } from "./changes.js";

// A server and a static site can share an origin, so each keeps to its own path.
const PREFIX = `torreon:${new URL(".", location.href).pathname}:`;
/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const withheld = new Set();
const changes = new EventTarget();

/** @param {string} key */
function areaOf(key) {
  return key.startsWith("draft.") ? sessionStorage : localStorage;
}

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @returns {Stored[Key] | null}
 */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? areaOf(key).getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Answers whether the value will outlast the page. Null removes the key.
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {Stored[Key] | null} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  if (!same(value, recall(key))) announce(key);
  if (value === null) unsaved.delete(key);
  else unsaved.set(key, text);
  try {
    if (value === null) areaOf(key).removeItem(PREFIX + key);
    else if (withheld.has(key)) return false;
    else areaOf(key).setItem(PREFIX + key, text);
  } catch {
    return false;
  }
  unsaved.delete(key);
  return true;
}

/** @param {keyof Stored} key */
export function forget(key) {
  remember(key, null);
}

/**
 * While a key is withheld, what is remembered under it lasts only until the page closes.
 * @param {keyof Stored} key
 * @param {boolean} isWithheld
 */
export function withhold(key, isWithheld) {
  if (isWithheld) withheld.add(key);
  else if (withheld.delete(key) && unsaved.has(key)) remember(key, recall(key));
}

export function allIsSaved() {
  return unsaved.size === 0;
}

/**
 * @template {string} Start
 * @param {Start} start
 */
export function keysStarting(start) {
  const own = browserKeys(PREFIX + start).map((key) => key.slice(PREFIX.length));
  const keys = new Set([...own, ...[...unsaved.keys()].filter((key) => key.startsWith(start))]);
  return /** @type {(`${Start}${string}` & keyof Stored)[]} */ ([...keys]);
}

/**
 * The values of a family of keys, by the rest of each key.
 * @template {Family} Start
 * @param {Start} start
 * @returns {Map<string, Stored[`${Start}x`]>}
 */
export function recallAll(start) {
  const found = keysStarting(start).map((key) => [key.slice(start.length), recall(key)]);
  return new Map(/** @type {any} */ (found.filter(([, value]) => value !== null)));
}

/**
 * What releases stored before keys had a path. It stays for any other site on this origin,
 * until someone deletes it.
 * @returns {Map<string, any>}
 */
export function unscopedValues() {
  const values = new Map();
  for (const key of browserKeys("torreon.")) {
    try {
      values.set(key.slice("torreon.".length), JSON.parse(localStorage[key]));
    } catch {
      // Those releases also passed over a value that was not JSON.
    }
  }
  return values;
}

/** @param {string} key One of `unscopedValues`. */
export function forgetUnscoped(key) {
  if (unscopedValues().has(key)) localStorage.removeItem(`torreon.${key}`);
}

/**
 * Calls back soon after this tab or another changes a key that matches.
 * @param {RegExp} keys
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function watchStore(keys, signal, changed) {
  let timer = 0;
  /** @param {any} event */
  function check({ detail }) {
    if (!keys.test(detail)) return;
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || changed());
  }
  changes.addEventListener("change", check, { signal });
}

/** @param {string} key */
function announce(key) {
  changes.dispatchEvent(new CustomEvent("change", { detail: key }));
}

/** @param {string} start */
function browserKeys(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Unlike most of `crypto`, this also works on a home network's plain HTTP.
 * @param {number} [bytes]
 */
export function randomHex(bytes = 16) {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}
