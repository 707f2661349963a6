// The kits that `site/build.py` made beforehand. The page keeps those that it fetches, in a cache
// that belongs to no release, so that it does not matter what the service worker is doing.

import { Refusal } from "../refusal.js";
import { toHex } from "../storage.js";
import { SITE } from "./copy.js";
import { unlessHostTimesOut } from "./host-timeout.js";
import { python } from "./python.js";

const CACHE = `torreon.kits ${SITE}`;
const SIGNATURE = "%PDF-";

/**
 * @param {{ game: string, rules: Rules, paper: string, language: string, colour: boolean }} order
 */
export async function readyKit({ game, rules, paper, language, colour }) {
  const { preset } = await python.ask("variant", { game, rules });
  return kitNamed([game, preset, paper, language, colour ? "colour" : "black"].join("-"));
}

/** @param {string} name */
export async function kitNamed(name) {
  const address = `${SITE}kits/${name}.pdf`;
  const pdf = await unlessHostTimesOut(address, fetchPdf(address)).catch(() => null);
  if (pdf) {
    // Without HTTPS, or without room, it can still be printed now.
    await keep(address, pdf).catch(() => {});
    return pdf;
  }
  const earlier = await keptKit(address).catch(() => null);
  if (!earlier) throw Refusal.saying("site.error.kit");
  return earlier;
}

/** @param {string} address */
async function fetchPdf(address) {
  const content = await (await fetch(address)).blob();
  return (await isPdf(content)) ? content : null;
}

/**
 * The key ends in the checksum, so every release that has this very file finds it.
 * @param {string} address
 * @param {Blob} pdf
 */
async function keep(address, pdf) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await pdf.arrayBuffer()));
  const key = `${address}?${toHex(digest)}`;
  const cache = await caches.open(CACHE);
  await cache.put(key, new Response(pdf));
  for (const other of await cache.keys(address, { ignoreSearch: true })) {
    if (other.url !== key) await cache.delete(other);
  }
}

/**
 * Finds a cached kit, even one that another release made.
 * @param {string} address
 */
async function keptKit(address) {
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true }))?.blob();
}

/**
 * A hotel's sign-in page, or a host's page for a missing file, also comes with status 200.
 * @param {unknown} answer
 */
export async function isPdf(answer) {
  return answer instanceof Blob && (await answer.slice(0, SIGNATURE.length).text()) === SIGNATURE;
}
