// Tables' events in IndexedDB, one row each. Every later release must read rows of this format.

import { Refusal } from "../refusal.js";

const FORMAT = 1;
const DATABASE = "torreon";
const EVENTS = "events";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * Reads a table's events, skipping those that the caller already has.
 * @param {string} table
 * @param {number} after
 * @returns {Promise<object[]>}
 */
export async function readEvents(table, after) {
  const reading = transact("readonly", (store) => result(store.getAll(rowsOf(table, after))));
  const rows = await reading.catch(() => Promise.reject(Refusal.saying("site.error.store")));
  if (rows.some(({ format }) => format !== FORMAT)) throw Refusal.saying("site.error.newer");
  return rows.map(({ event }) => event);
}

/**
 * Stores the events that are missing. If more than `known` are there, another tab has played on:
 * then nothing is stored, and the answer is false.
 * @param {string} table
 * @param {object[]} events All of them, from the first.
 * @param {number} known
 */
export function appendEvents(table, events, known) {
  return transact("readwrite", async (store) => {
    const last = await result(store.openCursor(rowsOf(table), "prev"));
    const stored = last?.value.version ?? 0;
    if (stored > known) return false;
    for (let index = stored; index < events.length; index++) {
      store.add({ format: FORMAT, table, version: index + 1, event: events[index] });
    }
    return true;
  });
}

/** @param {string} table */
export function removeEvents(table) {
  return transact("readwrite", (store) => result(store.delete(rowsOf(table))));
}

/**
 * Resolves once the work is on disk. A connection that failed is not used again.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  const database = await (connection ??= connect()).catch(disconnect);
  try {
    const transaction = database.transaction(EVENTS, mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [answer] = await Promise.all([work(transaction.objectStore(EVENTS)), committed]);
    return answer;
  } catch (error) {
    database.close();
    return disconnect(error);
  }
}

async function connect() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(EVENTS, { keyPath: ["table", "version"] });
  const database = await result(opening);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function disconnect(error) {
  connection = null;
  throw error;
}

/**
 * @param {string} table
 * @param {number} [after]
 */
function rowsOf(table, after = 0) {
  return IDBKeyRange.bound([table, after + 1], [table, Infinity]);
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
