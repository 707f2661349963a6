// Keeps the site on the device, a cache for each release. `site/release.py` prepends `RELEASE`.
// A release is installed only if every file matches its checksum, so two are never mixed.
//
// The oldest complete release is served, whichever worker is active, and `updates.js` moves on by
// deleting it. `skipWaiting()` cannot do that job: the browser chooses its moment, and Chromium
// puts it off for up to five minutes if a request comes while the old worker is stopping.

const worker = /** @type {any} */ (self);
/** @type {string} */
const SITE = worker.registration.scope;
// Other sites on this host have caches too.
const CACHE_PREFIX = `torreon ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;
// A complete cache has its `Release` here. Workers and pages of earlier releases read it.
const FILE_LIST = `${SITE}?release`;
const ON_DEMAND = "kits/";

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
// Only the pages of a release that kept no file list ask for this.
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SITE)) event.respondWith(serve(request));
};

async function install() {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  async function keep(path) {
    const key = keyOf(RELEASE, path);
    const unchanged = await caches.match(key);
    if (unchanged || !path.startsWith(ON_DEMAND)) {
      await cache.put(key, unchanged ?? (await download(RELEASE, path)));
    }
  }
  await Promise.all(["", ...Object.keys(RELEASE.files)].map(keep));

  // Releases that were never taken, or never finished, give way to this one.
  const names = await cacheNames();
  const inUse = worker.registration.active && names[0];
  await deleteCaches(names.filter((name) => name !== inUse && name !== CACHE));
  await cache.put(FILE_LIST, new Response(JSON.stringify(RELEASE)));
}

async function activate() {
  const names = await cacheNames();
  // A later cache is that of a release which is being installed.
  await deleteCaches(names.filter((_, index) => index < names.indexOf(CACHE)));
  await worker.clients.claim();
}

/** Oldest first, which is also the order in which `caches.match` searches. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {string[]} names */
function deleteCaches(names) {
  return Promise.all(names.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function serve(request) {
  /** @type {Release} */
  const release = (await (await caches.match(FILE_LIST))?.json()) ?? RELEASE;
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(SITE.length).replace(/^index\.html$/, "");
  if (path && !Object.hasOwn(release.files, path)) return fetch(request);

  const kept = await caches.match(keyOf(release, path));
  if (kept) return kept;
  const cache = await caches.open(CACHE_PREFIX + release.name);
  try {
    const response = await download(release, path);
    await cache.put(keyOf(release, path), response.clone()).catch(() => {});
    return response;
  } catch {
    // The host has another release by now, which is better than nothing, or cannot be reached.
    return fetch(SITE + path);
  }
}

/**
 * With the checksum in it, so that a later release finds the files that have not changed.
 * @param {Release} release
 * @param {string} path
 */
function keyOf(release, path) {
  return `${SITE}${path}?${release.files[path] ?? release.name}`;
}

/**
 * The browser's own copy will often do, but a host can be wrong about whether it is current.
 * @param {Release} release
 * @param {string} path
 */
function download(release, path) {
  return fetchChecked(release, path, "force-cache").catch(() =>
    fetchChecked(release, path, "reload"),
  );
}

/**
 * @param {Release} release
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(release, path, cache) {
  const response = await fetch(SITE + path, { cache });
  const content = await response.arrayBuffer();
  const matches = path
    ? (await checksum(content)) === release.files[path]
    : new TextDecoder().decode(content).includes(release.name);
  if (!matches) throw new Error(`${SITE}${path} is not of release ${release.name}`);
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(content, { headers: { "Content-Type": type } });
}

/** @param {ArrayBuffer} content */
async function checksum(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
