// The page's side of the offline copy, which `service-worker.js` makes.

import { unlessHostTimesOut } from "./host-timeout.js";

export const SITE = new URL("./", document.baseURI);
const WORKER = new URL("service-worker.js", SITE);

/** Service workers need HTTPS, and some private windows have none. */
export function canKeepCopy() {
  return "serviceWorker" in navigator;
}

/** Whether the site would start with no connection. This does not use the network. */
export function copyIsWhole() {
  return askWorker("check").catch(() => false);
}

/** Makes or repairs the copy if need be, and answers whether the site is on this device. */
export async function keepOnDevice() {
  if (await copyIsWhole()) return true;
  return unlessHostTimesOut(WORKER, makeCopy()).catch(() => false);
}

async function makeCopy() {
  const registration = await navigator.serviceWorker.register(WORKER);
  // The host has only its latest release's files, so an earlier release cannot be repaired.
  if (registration.active) await registration.update();
  const { installing } = registration;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  return askWorker("repair");
}

/**
 * Asks the worker that the next launch will use, which answers whether its copy is whole.
 * @param {"check" | "repair"} request
 * @returns {Promise<boolean>}
 */
async function askWorker(request) {
  const registration = await navigator.serviceWorker.getRegistration(SITE);
  // Another site on this host may have a worker whose scope includes this one.
  const worker = registration?.scope === SITE.href && (registration.waiting ?? registration.active);
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}
