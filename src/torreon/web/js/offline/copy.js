// What this device has of the site. The names and keys are those of `service-worker.js`.

export const SITE = new URL("../../", import.meta.url);
export const ON_DEMAND = "kits/";
const CACHE_PREFIX = `torreon ${SITE} `;
const FILE_LIST = `${SITE}?release`;

/**
 * The releases' caches, oldest first. One that is still being filled has no `release`.
 * @returns {Promise<{ name: string, release?: Release }[]>}
 */
export async function releaseCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  /** @param {string} name */
  async function describe(name) {
    const list = await caches.match(FILE_LIST, { cacheName: name });
    return { name, release: await list?.json() };
  }
  return Promise.all(names.map(describe));
}

/** Whether the site would start with no connection. It looks, and does not use the network. */
export async function copyIsWhole() {
  const registration = await navigator.serviceWorker.getRegistration(SITE);
  if (registration?.scope !== SITE.href) return false;
  if (!registration.active && !registration.waiting) return false;
  return (await Promise.all((await releaseCaches()).map(isWhole))).includes(true);
}

/** @param {{ name: string, release?: Release }} cache */
async function isWhole({ name, release }) {
  if (!release) return false;
  const needed = Object.entries({ "": release.name, ...release.files })
    .filter(([path]) => !path.startsWith(ON_DEMAND))
    .map(([path, checksum]) => `${SITE}${path}?${checksum}`);
  // Opening the cache to list it would bring back one that an update has just deleted.
  const found = await Promise.all(needed.map((key) => caches.match(key, { cacheName: name })));
  return found.every(Boolean);
}
