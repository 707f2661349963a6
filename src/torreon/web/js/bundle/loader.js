// Runs the modules of the server's bundles, as the browser would run them from their own files.
// `server/bundle/modules.py` has made each into a function. This file heads the first bundle.

/** @typedef {Record<string, unknown>} Exports */
/** @typedef {(exports: Exports) => void} Take Copies what one import statement names. */
/**
 * @typedef {object} Context
 * @property {string} url Stands for `import.meta.url`.
 * @property {(path: string) => Promise<Exports>} load Stands for a dynamic import.
 * @property {(imports: [string, Take][], functions: Exports) => Promise<unknown>} link
 */
/** @typedef {(context: Context) => Promise<Exports>} Body */
/** @typedef {{ exports: Exports, needs: Module[], takers: Take[], done?: Promise<void> }} Module */

const FOLDER = new URL("./", import.meta.url).href;
const LATER = `${FOLDER}later.js`;
// By then the first page is drawn, and a quick tap on Play has had the line to itself.
const FETCH_LATER_AFTER_MS = 2000;
// A tap waits out a short cut. After that, `outages.js` reloads the page.
const RETRY_AFTER_MS = [500, 1500, 3000, 3000];

/** @type {Record<string, Body>} */
const bodies = {};
/** @type {Map<string, Module>} */
const modules = new Map();
/** @type {Promise<Record<string, Body>> | undefined} */
let laterBodies;

/** @param {Record<string, Body>} first */
export async function start(first) {
  Object.assign(bodies, first);
  await load("js/main.js");
  // Into the browser's cache. A failed import would stay failed, and a failed fetch does not.
  const fetchLater = async () => (await fetch(LATER)).blob();
  setTimeout(() => fetchLater().catch(() => {}), FETCH_LATER_AFTER_MS);
}

/** @param {string} name A path below the page's folder. */
export async function load(name) {
  if (!bodies[name]) Object.assign(bodies, await (laterBodies ??= importLater()));
  if (!bodies[name]) throw new Error(`No bundle has ${name}`);
  const module = begin(name);
  await module.done;
  return module.exports;
}

/** A failed import stays failed, so each try has an address of its own. */
async function importLater() {
  for (let tries = 0; ; tries++) {
    try {
      return (await import(tries ? `${LATER}?try=${tries}` : LATER)).default;
    } catch (error) {
      if (tries === RETRY_AFTER_MS.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS[tries]));
    }
  }
}

/**
 * A module's functions exist at once, for the sake of modules that import each other.
 * @param {string} name
 */
function begin(name) {
  const begun = modules.get(name);
  if (begun) return begun;
  /** @type {Module} */
  const module = { exports: {}, needs: [], takers: [] };
  modules.set(name, module);

  /** @type {Context["link"]} */
  function link(imports, functions) {
    Object.assign(module.exports, functions);
    for (const [other, take] of imports) {
      const needed = begin(other);
      module.needs.push(needed);
      needed.takers.push(take);
      take(needed.exports);
    }
    // Those that led here have no `done` yet, so a cycle does not wait for itself.
    return Promise.all([...reachedFrom(module)].map(({ done }) => done));
  }

  const url = FOLDER + name;
  const loadFromHere = (/** @type {string} */ path) =>
    load(new URL(path, url).href.slice(FOLDER.length));
  module.done = bodies[name]({ url, load: loadFromHere, link }).then((values) => {
    Object.assign(module.exports, values);
    for (const take of module.takers) take(module.exports);
  });
  return module;
}

/** @param {Module} module */
function reachedFrom(module) {
  const reached = new Set(module.needs);
  for (const { needs } of reached) for (const needed of needs) reached.add(needed);
  return reached;
}
