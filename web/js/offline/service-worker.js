// Keeps the site on the device, a cache for each release. `site/pages.py` prepends `RELEASE`.
// A release is installed only if every file matches its checksum, so two are never mixed.
// The browser starts a new release once every tab of the old one has closed.

const worker = /** @type {any} */ (self);
/** @type {string} */
const SITE = worker.registration.scope;
// Other sites on this host have caches too.
const CACHE_PREFIX = `torreon ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;
// Kits are large, so each is fetched only when someone asks for it.
const NEEDED = ["", ...Object.keys(RELEASE.files)].filter((path) => !path.startsWith("kits/"));

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(answer(event));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SITE)) event.respondWith(serve(request));
};

/** Stores each file that the cache lacks. A second try goes on from where a failed one stopped. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  async function keep(path) {
    const key = keyOf(path);
    if (await cache.match(key)) return;
    const unchanged = await caches.match(key);
    if (unchanged) await cache.put(key, unchanged);
    else if (NEEDED.includes(path)) await cache.put(key, await download(path));
  }
  await Promise.all(["", ...Object.keys(RELEASE.files)].map(keep));
}

async function activate() {
  const { installing, waiting } = worker.registration;
  // A newer release on its way needs its own cache, and will tidy up in its turn.
  if (!installing && !waiting) {
    const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * Tells the page whether the copy is whole, after repairing it if the page asks for that.
 * @param {MessageEvent} event
 */
async function answer({ data, ports }) {
  if (data === "repair") await fill().catch(console.warn);
  /** @param {string} path */
  const find = (path) => caches.match(keyOf(path), { cacheName: CACHE }).catch(() => null);
  ports[0].postMessage((await Promise.all(NEEDED.map(find))).every(Boolean));
}

/** @param {Request} request */
async function serve(request) {
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(SITE.length).replace(/^index\.html$/, "");
  if (path && !Object.hasOwn(RELEASE.files, path)) return fetch(request);

  const kept = await caches.match(keyOf(path));
  if (kept) return kept;
  // If the host has another release by now, its file is better than none.
  return download(path).catch(() => fetch(SITE + path));
}

/**
 * A key ends in the checksum, so that a later release finds the files that have not changed.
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
