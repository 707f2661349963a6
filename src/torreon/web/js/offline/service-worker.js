// Keeps one release of the site on the device. `site/release.py` puts `RELEASE` before this.
// A release is installed only if every file matches its checksum, so two are never mixed.

const worker = /** @type {any} */ (self);
/** @type {string} */
const SITE = worker.registration.scope;
// Other sites on this host have caches too.
const CACHE_PREFIX = `torreon ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;
const ON_DEMAND = "kits/";

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
// `updates.js` asks for this when no tab has a game open.
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SITE)) return;
  const path = address.slice(SITE.length).replace(/^index\.html$/, "");
  if (!path || Object.hasOwn(RELEASE.files, path)) event.respondWith(serve(path));
};

async function install() {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  async function keep(path) {
    const unchanged = await caches.match(keyOf(path));
    if (unchanged || !path.startsWith(ON_DEMAND)) {
      await cache.put(keyOf(path), unchanged ?? (await download(path)));
    }
  }
  await Promise.all(["", ...Object.keys(RELEASE.files)].map(keep));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} path */
async function serve(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  try {
    const response = await download(path);
    await cache.put(keyOf(path), response.clone()).catch(() => {});
    return response;
  } catch {
    // The host has another release by now, which is better than nothing, or cannot be reached.
    return fetch(SITE + path);
  }
}

/**
 * With the checksum in it, so that a later release finds the files that have not changed.
 * @param {string} path
 */
function keyOf(path) {
  return `${SITE}${path}?${RELEASE.files[path] ?? RELEASE.name}`;
}

/**
 * The browser's own copy will often do, but a host can be wrong about whether it is current.
 * @param {string} path
 */
function download(path) {
  return fetchChecked(path, "force-cache").catch(() => fetchChecked(path, "reload"));
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(path, cache) {
  const response = await fetch(SITE + path, { cache });
  const content = await response.arrayBuffer();
  const matches = path
    ? (await checksum(content)) === RELEASE.files[path]
    : new TextDecoder().decode(content).includes(RELEASE.name);
  if (!matches) throw new Error(`${SITE}${path} is not of release ${RELEASE.name}`);
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(content, { headers: { "Content-Type": type } });
}

/** @param {ArrayBuffer} content */
async function checksum(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
