// The tables that this tab has opened, kept in step with the other tabs.

import { listedTables } from "../held-tables.js";
import { randomHex } from "../storage.js";
import { LiveTable, otherTabs } from "./live-table.js";
import { python } from "./python.js";
import { readEvents, removeEvents } from "./store.js";

const ID_BYTES = 10;

/** @type {Map<string, LiveTable>} */
const tables = new Map();
otherTabs.onmessage = ({ data: id }) => tables.get(id)?.show();
addEventListener("storage", () => {
  for (const table of tables.values()) if (table.removed) table.show();
});

/** @param {string} id */
export function liveTable(id) {
  const found = tables.get(id) ?? new LiveTable(id);
  tables.set(id, found);
  return found;
}

/** @param {unknown} opening */
export async function openTable(opening) {
  const opened = await python.ask("tables", opening);
  const id = randomHex(ID_BYTES);
  await liveTable(id).open(opened);
  // All seats are this device's, so the token guards nothing.
  return { id, token: "device" };
}

/** @param {string} id */
export async function forgetTable(id) {
  tables.delete(id);
  await removeEvents(id).catch(() => {});
}

/** A tab can close between storing a game's last step and recording its result. */
export async function recordMissedResults() {
  for (const { id, version = 0 } of listedTables()) {
    try {
      if ((await readEvents(id, version)).length) await liveTable(id).view();
    } catch {
      // A table that cannot be opened says why when someone tries.
    }
  }
}

export function anythingUnsaved() {
  return [...tables.values()].some(({ unsaved }) => unsaved);
}
