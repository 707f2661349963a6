// The people who play at this device. Each has their own key, so two tabs cannot clash.

import { heraldry } from "../art/heraldry.js";
import { forget, keysStarting, recall, remember } from "../storage.js";
import { t } from "../words.js";

const KEY = "player.";
const ID_BYTES = 8;

export const BURGHS = heraldry.burghs.map((_, index) => index + 1);

/** @returns {Person[]} The earliest first. */
export function people() {
  const found = keysStarting(KEY)
    .map(recall)
    .filter((person) => person?.results);
  return found.sort((one, other) => one.created - other.created || one.burgh - other.burgh);
}

/**
 * @param {string | undefined} id
 * @returns {Person | null}
 */
export function personWith(id) {
  return id ? recall(KEY + id) : null;
}

/**
 * Answers whether it will outlast the page.
 * @param {Person} person
 */
export function savePerson(person) {
  return remember(KEY + person.id, person);
}

/**
 * @param {string} id
 * @param {Partial<Person>} changes
 */
export function changePerson(id, changes) {
  const person = personWith(id);
  if (person) savePerson({ ...person, ...changes });
}

/** @param {Partial<Pick<Person, "name" | "burgh" | "changed">>} [given] */
export function addPerson({ name = "", burgh = unusedBurgh(), changed = 0 } = {}) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(ID_BYTES))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  /** @type {Person} */
  const person = { format: 1, id, name, burgh, created: Date.now(), changed, results: {} };
  savePerson(person);
  return person;
}

/** @param {string} id */
export function removePerson(id) {
  forget(KEY + id);
}

/**
 * Whether this is a new device's default player, whom nobody has used yet.
 * @param {Person} person
 */
export function isPlaceholder({ name, changed, rival, results }) {
  return !name && !changed && !rival && !Object.keys(results).length;
}

export function unusedBurgh() {
  const used = people().map(({ burgh }) => burgh);
  return BURGHS.find((burgh) => !used.includes(burgh)) ?? BURGHS[0];
}

/** @param {{ name: string | null, burgh: number }} someone */
export function nameOf({ name, burgh }) {
  return name || t(`burgh.${burgh}`);
}

/** @param {string} typed */
export function tidyName(typed) {
  return typed.trim().replace(/\s+/g, " ");
}

/**
 * @param {string | null} one
 * @param {string | null} other
 */
export function sameName(one, other) {
  const plain = (/** @type {string | null} */ name) =>
    tidyName(name ?? "")
      .normalize("NFKC")
      .toLowerCase();
  return plain(one) === plain(other);
}

/**
 * Whoever has this name and banner or, failing that, is the only one with the name.
 * @param {{ name: string | null, burgh: number }} player
 * @returns {Person | undefined}
 */
export function personLike({ name, burgh }) {
  const namesakes = people().filter((person) => sameName(person.name, name));
  const exact = namesakes.find((person) => person.burgh === burgh);
  return exact ?? (name && namesakes.length === 1 ? namesakes[0] : undefined);
}
