// Installs the service worker, and takes a newer release when every tab is on the home page.

import { anythingUnsaved } from "./table-registry.js";

const SITE = new URL("../../", import.meta.url);
// Each tab that must not be reloaded holds this lock, shared with the others.
const BUSY = `torreon.busy ${SITE}`;
const RETRY_MS = 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let releaseLock = null;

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
  let controlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  addEventListener("hashchange", review);
  document.addEventListener("visibilitychange", review);
  // No event tells of another tab that closes, and a lock is freed a moment after it is let go.
  setInterval(takeUpdate, RETRY_MS);
  review();
}

function busy() {
  return !["", "#/"].includes(location.hash) || anythingUnsaved();
}

async function review() {
  if (busy()) return holdLock();
  releaseLock?.();
  releaseLock = null;
  await takeUpdate();
  await registration?.update().catch(() => {});
}

function holdLock() {
  if (releaseLock) return;
  const held = new Promise((resolve) => (releaseLock = () => resolve(null)));
  navigator.locks.request(BUSY, { mode: "shared" }, () => held).catch(() => {});
}

async function takeUpdate() {
  if (!registration?.waiting || busy() || document.querySelector("dialog[open]")) return;
  await navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => {
    if (lock) registration?.waiting?.postMessage("take over");
  });
}

/**
 * Waits until an installation that is under way has succeeded or failed.
 * @param {ServiceWorkerRegistration} current
 */
async function installed({ installing }) {
  if (!installing) return;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}
