// Keeps this browser's copy of its household in step with the server's. On the static site the
// copy is all there is, and nothing here is sent anywhere.

import { same } from "./changes.js";
import { heldTable, listedTable, releaseTable } from "./held-tables.js";
import { JobQueue } from "./job-queue.js";
import { Refusal } from "./refusal.js";
import {
  forget,
  forgetUnscoped,
  keysStarting,
  randomHex,
  recall,
  recallAll,
  remember,
  unscopedValues,
} from "./storage.js";
import { transport } from "./transport/index.js";

export const HOUSEHOLD_KEYS = /^((player|result|head-start|variant|game|source)\.|line-up$)/;
export const onServer = !transport.forget;

const DELETED = 410;
// These keep a request within the server's limits.
const ENTRIES_AT_ONCE = 100;
const TABLES_AT_ONCE = 20;

const queue = new JobQueue();
/** @type {Promise<void> | null} */
let waiting = null;

/**
 * Changes an entry for the whole household. Null removes it.
 * @template {keyof HouseholdEntries} Key
 * @param {Key} key
 * @param {Stored[Key] | null} value
 */
export function share(key, value) {
  remember(key, value);
  if (!onServer) return;
  remember(`unsent.${key}`, randomHex(4));
  syncQuietly();
}

/**
 * Keeps a seat's token, and has its table listed. Answers whether the token will outlast the page.
 * @param {string} id
 * @param {string} token
 * @param {number} [seen] When the game was played, if it comes from a backup.
 */
export function holdTable(id, token, seen) {
  const stored = remember(`table.${id}`, { token, seen, unsent: onServer });
  const listed = listedTable(id);
  if (listed && seen) remember(`game.${id}`, { ...listed, seen });
  syncQuietly();
  return stored;
}

/**
 * Gets this browser a token for a seat that its household has.
 * @param {string} table
 * @param {string} [holder]
 */
export async function takeSeat(table, holder) {
  const { token } = await callHousehold("POST", "/seats", { table, holder });
  remember(`table.${table}`, { token });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export function callHousehold(method, path, body) {
  const household = recall("household") ?? { token: randomHex(32) };
  remember("household", household);
  return transport.call(method, `api/household${path}`, { body, household: household.token });
}

/** Sends this browser's changes, and takes in everyone else's. */
export function syncHousehold() {
  return (waiting ??= queue.run(() => {
    waiting = null;
    return exchange();
  }));
}

/** Whatever fails to be sent stays marked, and goes with the next exchange. */
export function syncQuietly() {
  return syncHousehold().catch(() => {});
}

/**
 * Holds exchanges back while many changes are made, so that they go together.
 * @param {() => Promise<void>} work
 */
export function inOneExchange(work) {
  return queue.run(work);
}

/** The computer's own household is only emptied for this browser, which joins it again. */
export async function deleteHousehold() {
  await queue.run(async () => {
    // A full server gives no pass, and that must not prevent the deletion.
    const pass =
      recall("household")?.steward &&
      (await callHousehold("POST", "/passes", {}).catch(() => null));
    await callHousehold("DELETE", "");
    forgetHousehold();
    if (pass) await callHousehold("POST", "/join", { secret: pass.secret, agreed: true });
  });
  await syncQuietly();
}

async function exchange() {
  // Someone who only looks around leaves nothing on the server.
  const hasAny = recall("household") || entryKeys().length || keysStarting("table.").length;
  if (!onServer || !hasAny) return;
  /** @type {Set<string>} The tokens sent so far. A table that cannot be listed is sent once. */
  const sent = new Set();
  const unsentTables = () =>
    [...recallAll("table.")].filter(([, { unsent, token }]) => unsent && !sent.has(token));
  try {
    do {
      const tables = unsentTables().slice(0, TABLES_AT_ONCE);
      for (const [, { token }] of tables) sent.add(token);
      await exchangeOnce([...recallAll("unsent.")].slice(0, ENTRIES_AT_ONCE), tables);
    } while (keysStarting("unsent.").length || unsentTables().length);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === DELETED)) throw error;
    forgetHousehold();
  }
}

/**
 * @param {[string, string][]} marks
 * @param {[string, HeldTable][]} tables
 */
async function exchangeOnce(marks, tables) {
  const { entries, steward } = await callHousehold("POST", "/sync", {
    entries: Object.fromEntries(marks.map(([key]) => [key, recall(asEntryKey(key))])),
    tables: tables.map(([id, { token, people, seen }]) => {
      return { id, token, people, seen: seen ?? listedTable(id)?.seen };
    }),
  });
  const household = recall("household");
  if (!household) return;
  remember("household", { ...household, steward });
  for (const [key, stamp] of marks) if (recall(`unsent.${key}`) === stamp) forget(`unsent.${key}`);
  for (const [id, held] of tables) {
    if (heldTable(id)?.token === held.token) remember(`table.${id}`, { ...held, unsent: false });
  }
  takeEntries(entries);
  sendWhatIsMissing(entries);
}

/** @param {Record<string, any>} entries */
function takeEntries(entries) {
  for (const [key, value] of Object.entries(entries)) {
    if (!HOUSEHOLD_KEYS.test(key) || recall(`unsent.${key}`)) continue;
    if (!same(value, recall(asEntryKey(key)))) remember(asEntryKey(key), value);
    const removed = value === null && /^game\.(.*)/.exec(key)?.[1];
    if (removed && !heldTable(removed)?.unsent) releaseTable(removed);
  }
}

/**
 * The server marks what was removed. Anything else that it lacks, it never had or has lost.
 * @param {Record<string, unknown>} entries
 */
function sendWhatIsMissing(entries) {
  for (const key of entryKeys().filter((key) => !(key in entries))) {
    const table = /^game\.(.*)/.exec(key)?.[1];
    if (!table) remember(`unsent.${key}`, randomHex(4));
    else if (!heldTable(table)) releaseTable(table);
  }
  for (const [id, held] of recallAll("table.")) {
    if (!(`game.${id}` in entries)) remember(`table.${id}`, { ...held, unsent: true });
  }
}

function forgetHousehold() {
  const own = /^(household$|own-line-up$|kit$|(unsent|table|dice|join|claim)\.)/;
  for (const key of keysStarting("")) if (HOUSEHOLD_KEYS.test(key) || own.test(key)) forget(key);
  // A static site on this origin may have yet to carry over its games, which all had one token.
  for (const [key, value] of unscopedValues()) if (value?.token !== "device") forgetUnscoped(key);
}

function entryKeys() {
  return keysStarting("").filter((key) => HOUSEHOLD_KEYS.test(key));
}

/** @param {string} key */
function asEntryKey(key) {
  return /** @type {keyof HouseholdEntries} */ (key);
}
