// The tables that this tab has opened, kept in step with the other tabs.

import { python } from "./python.js";
import { Room } from "./room.js";
import { removeEvents } from "./store.js";

const ID_BYTES = 10;

/** @type {Map<string, Room>} */
const rooms = new Map();
const otherTabs = new BroadcastChannel("torreon.tables");
otherTabs.onmessage = ({ data: id }) => rooms.get(id)?.show();

/** @param {string} id */
export function room(id) {
  const found = rooms.get(id) ?? new Room(id, () => otherTabs.postMessage(id));
  rooms.set(id, found);
  return found;
}

/** @param {unknown} opening */
export async function openRoom(opening) {
  const opened = await python.ask("tables", opening);
  const bytes = [...crypto.getRandomValues(new Uint8Array(ID_BYTES))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  await room(id).open(opened);
  // Asks the browser not to clear saved games when it wants room.
  navigator.storage?.persist?.().catch(() => {});
  // All seats are this device's, so the token guards nothing.
  return { id, token: "device" };
}

/** @param {string} id */
export async function forgetRoom(id) {
  rooms.delete(id);
  await removeEvents(id).catch(() => {});
}

export function anythingUnsaved() {
  return [...rooms.values()].some(({ unsaved }) => unsaved);
}
