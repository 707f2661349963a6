// Installs the service worker, and takes a newer release when every tab is on the home page.

import { anythingUnsaved } from "./table-registry.js";

const SITE = new URL("../../", import.meta.url);
// These two are as in `service-worker.js`.
const CACHE_PREFIX = `torreon ${SITE} `;
const FILE_LIST = `${SITE}?release`;
// Each tab that must not be reloaded holds this lock, shared with the others.
const BUSY = `torreon.busy ${SITE}`;

const otherTabs = new BroadcastChannel(`torreon.updated ${SITE}`);
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let releaseLock = null;
let attempt = new AbortController();

/** Answers whether the site is on this device, once that is known. */
export async function keepOnDevice() {
  try {
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  } catch {
    // There is no HTTPS, no connection, or no leave to store anything.
    return Boolean(registration?.active);
  }
  const current = registration;
  current.onupdatefound = () => installed(current).then(takeUpdate);
  await installed(current);
  takeUpdate();
  return Boolean(current.active ?? current.waiting);
}

export function watchForUpdates() {
  if (!navigator.serviceWorker) return;
  otherTabs.onmessage = () => location.reload();
  addEventListener("hashchange", review);
  document.addEventListener("visibilitychange", review);
  review();
}

function busy() {
  return !["", "#/"].includes(location.hash) || anythingUnsaved();
}

function review() {
  takeUpdate();
  if (busy()) return holdLock();
  releaseLock?.();
  releaseLock = null;
  registration?.update().catch(() => {});
}

function holdLock() {
  if (releaseLock) return;
  const held = new Promise((resolve) => (releaseLock = () => resolve(null)));
  navigator.locks.request(BUSY, { mode: "shared" }, () => held).catch(() => {});
}

/** Waits until no tab is busy, and then reloads them all, if a newer release is on the device. */
async function takeUpdate() {
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  // A hidden tab may be frozen, and would then keep the lock from the others.
  if (busy() || document.hidden) return;
  try {
    if (await outdatedCache()) await navigator.locks.request(BUSY, { signal }, switchRelease);
  } catch {
    // A later attempt has replaced this one, or storage is forbidden.
  }
}

async function switchRelease() {
  const outdated = await outdatedCache();
  const { pending = [] } = await navigator.locks.query();
  // A tab that became busy while this one waited is behind it in the lock's queue.
  if (pending.some(({ name, mode }) => name === BUSY && mode === "shared")) {
    return void takeUpdate();
  }
  if (!outdated || busy() || document.querySelector("dialog[open]")) return;
  await caches.delete(outdated);
  otherTabs.postMessage("reload");
  location.reload();
}

/** The name of the cache in use, if a newer one is complete and none is being filled. */
async function outdatedCache() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const lists = await Promise.all(names.map((cacheName) => caches.match(FILE_LIST, { cacheName })));
  return names.length > 1 && lists.every(Boolean) ? names[0] : null;
}

/**
 * Waits until an installation that is under way has succeeded or failed.
 * @param {ServiceWorkerRegistration} current
 */
async function installed({ installing }) {
  if (!installing) return;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}
