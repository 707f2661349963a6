// Installs the service worker, and takes a newer release when every tab is on the home page.

import { SITE, copyIsWhole, releaseCaches } from "./copy.js";
import { unlessSilent } from "./silence.js";
import { anythingUnsaved } from "./table-registry.js";

const WORKER = new URL("service-worker.js", SITE);
// What a dialog was closed for gets this long to finish, or to leave the home page.
const SETTLE_MS = 1000;
// Each tab that must not be reloaded holds this lock, shared with the others.
const BUSY = `torreon.busy ${SITE}`;

const otherTabs = new BroadcastChannel(`torreon.updated ${SITE}`);
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let releaseLock = null;
let attempt = new AbortController();
let settling = 0;

/** Makes or repairs the copy if need be, and answers whether the site is on this device. */
export async function keepOnDevice() {
  try {
    // With a host that never answers this never ends, so a whole copy does not wait for it.
    const registered = register().catch(() => {});
    if (await copyIsWhole()) return true;
    await unlessSilent(WORKER, registered.then(repair));
    return await copyIsWhole();
  } catch {
    // There is no HTTPS, no connection, or no leave to store anything.
    return false;
  }
}

async function register() {
  const current = await navigator.serviceWorker.register(WORKER);
  registration = current;
  current.onupdatefound = () => installed(current).then(takeUpdate);
  await installed(current);
  takeUpdate();
}

async function repair() {
  if (!registration || (await copyIsWhole())) return;
  // The host has only its latest release's files.
  await registration.update();
  await installed(registration);
  const newest = registration.waiting ?? registration.active;
  if (!newest || (await copyIsWhole())) return;
  const { port1, port2 } = new MessageChannel();
  newest.postMessage("repair", [port2]);
  await new Promise((resolve) => (port1.onmessage = resolve));
}

export function watchForUpdates() {
  if (!navigator.serviceWorker) return;
  otherTabs.onmessage = () => location.reload();
  addEventListener("hashchange", review);
  document.addEventListener("visibilitychange", review);
  const changes = { subtree: true, childList: true, attributeFilter: ["open", "data-busy"] };
  new MutationObserver(noticeChange).observe(document.body, changes);
  review();
}

function busy() {
  const atHome = ["", "#/"].includes(location.hash);
  return !atHome || anythingUnsaved() || !!document.querySelector("dialog[open], [data-busy]");
}

function noticeChange() {
  if (busy() === Boolean(releaseLock)) return;
  clearTimeout(settling);
  if (busy()) followBusy();
  else settling = setTimeout(followBusy, SETTLE_MS);
}

function review() {
  followBusy();
  if (!busy()) registration?.update().catch(() => {});
}

function followBusy() {
  takeUpdate();
  if (busy()) return holdLock();
  releaseLock?.();
  releaseLock = null;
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
  if (!outdated || busy()) return;
  await caches.delete(outdated);
  otherTabs.postMessage("reload");
  location.reload();
}

/** The name of the cache in use, if a newer one is complete and none is being filled. */
async function outdatedCache() {
  const all = await releaseCaches();
  return all.length > 1 && all.every(({ release }) => release) ? all[0].name : null;
}

/**
 * Waits until an installation that is under way has succeeded or failed.
 * @param {ServiceWorkerRegistration} current
 */
async function installed({ installing }) {
  if (!installing) return;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}
