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
// The order of the caches matters, so only one worker at a time may make one.
const FILLING = `torreon.filling ${SITE}`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(alone(install));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => {
  // Only the pages of a release that kept no file list send anything else.
  if (event.data !== "repair") return worker.skipWaiting();
  event.waitUntil(alone(repair).finally(() => event.ports[0].postMessage("ended")));
};
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SITE)) event.respondWith(serve(request));
};

/** @param {() => Promise<void>} job */
function alone(job) {
  return navigator.locks.request(FILLING, job);
}

async function install() {
  const cache = await fill(RELEASE);

  // Releases that were never taken, or never finished, give way to this one.
  const names = await cacheNames();
  const inUse = worker.registration.active && names[0];
  await deleteCaches(names.filter((name) => name !== inUse && name !== CACHE));
  await cache.put(FILE_LIST, new Response(JSON.stringify(RELEASE)));
}

/** Fetches whatever has been deleted from the release in use. */
async function repair() {
  const inUse = await releaseInUse();
  if (inUse) return void (await fill(inUse));
  try {
    const cache = await fill(RELEASE);
    await deleteCaches((await cacheNames()).filter((name) => name !== CACHE));
    await cache.put(FILE_LIST, new Response(JSON.stringify(RELEASE)));
  } catch {
    // As the oldest cache, it would pass for the one in use.
    await caches.delete(CACHE);
  }
}

/** @param {Release} release */
async function fill(release) {
  const cache = await caches.open(CACHE_PREFIX + release.name);
  /** @param {string} path */
  async function keep(path) {
    const key = keyOf(release, path);
    if (await cache.match(key)) return;
    const unchanged = await caches.match(key);
    if (unchanged || !path.startsWith(ON_DEMAND)) {
      await cache.put(key, unchanged ?? (await download(release, path)));
    }
  }
  await Promise.all(["", ...Object.keys(release.files)].map(keep));
  return cache;
}

/** @returns {Promise<Release | undefined>} */
async function releaseInUse() {
  return (await caches.match(FILE_LIST))?.json();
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
  const release = (await releaseInUse()) ?? RELEASE;
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(SITE.length).replace(/^index\.html$/, "");
  if (path && !Object.hasOwn(release.files, path)) return fetch(request);

  const kept = await caches.match(keyOf(release, path));
  if (kept) return kept;
  // Nothing is stored here: opening a cache would bring back one that an update has just deleted.
  // The host may have another release by now, which is better than nothing.
  return download(release, path).catch(() => fetch(SITE + path));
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
