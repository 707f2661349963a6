// The household's people. Each is known by an id, and never by a name or a banner.

import { heraldry } from "../art/heraldry.js";
import { share } from "../household.js";
import {
  forget,
  forgetUnscoped,
  keysStarting,
  randomHex,
  recall,
  recallAll,
  remember,
} from "../storage.js";
import { t } from "../words.js";

const ID_BYTES = 8;

export const BURGHS = heraldry.burghs.map((_, index) => index + 1);

/** @returns {Person[]} The earliest first. */
export function people() {
  const stored = [...recallAll("player.").values()];
  return stored.filter((person) => original(person) === person).sort(byAge);
}

/**
 * @param {string | null | undefined} id
 * @returns {Person | null}
 */
export function personWith(id) {
  const stored = recall(`player.${id}`);
  if (stored) return original(stored);
  return id && id === recall("newcomer") ? newcomer() : null;
}

/**
 * Every id that has been found to be this person's.
 * @param {string} id
 */
export function idsOf(id) {
  const stored = [...recallAll("player.").values()];
  return stored.filter((person) => original(person).id === id).map((person) => person.id);
}

/** Gives a stand-by person for a seat. They are saved only once they play or are named. */
export function newcomer() {
  const id = recall("newcomer") ?? newPerson().id;
  remember("newcomer", id);
  return { ...newPerson(), id };
}

/**
 * @param {number[]} [reserved] Banners to leave alone, besides those that people have.
 * @returns {Person}
 */
export function newPerson(reserved = []) {
  const used = [...reserved, ...people().map(({ burgh }) => burgh)];
  const burgh = BURGHS.find((one) => !used.includes(one)) ?? BURGHS[0];
  return { id: randomHex(ID_BYTES), name: "", burgh, created: Date.now(), changed: 0 };
}

/** @param {string} id */
export function isSaved(id) {
  return recall(`player.${id}`) !== null;
}

/** @param {Person} person */
export function savePerson(person) {
  if (person.id === recall("newcomer")) forget("newcomer");
  share(`player.${person.id}`, person);
}

/**
 * @param {string} id
 * @param {Partial<Person>} changes
 */
export function changePerson(id, changes) {
  const person = personWith(id);
  if (person) savePerson({ ...person, ...changes });
}

/**
 * Saves whoever sits in these seats and is new to the household.
 * @param {Omit<TakenSeat, "kind">[]} seats
 */
export function saveNewPeople(seats) {
  for (const { person: id, name, burgh } of seats) {
    if (id && !isSaved(id)) savePerson({ ...newPerson(), id, name: name ?? "", burgh });
  }
}

/** @param {string} id */
export function removePerson(id) {
  for (const each of idsOf(id)) {
    share(`player.${each}`, null);
    forgetUnscoped(`player.${each}`);
    for (const key of keysStarting(`result.${each}.`)) share(key, null);
  }
}

/** @param {{ name: string | null, burgh: number }} someone */
export function nameOf({ name, burgh }) {
  return name || t(`burgh.${burgh}`);
}

/**
 * A field's length limit can cut a character in half, and no host takes such a half.
 * @param {string} typed
 */
export function tidyName(typed) {
  return typed
    .replace(/\p{Cs}/gu, "")
    .trim()
    .replace(/\s+/g, " ");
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
 * @param {Person} one
 * @param {Person} other
 */
export function byAge(one, other) {
  return one.created - other.created || one.id.localeCompare(other.id, "en");
}

/**
 * Only a link to an earlier player is followed, so no two devices can make a circle.
 * @param {Person} person
 * @returns {Person}
 */
function original(person) {
  const earlier = person.sameAs && recall(`player.${person.sameAs}`);
  return earlier && byAge(earlier, person) < 0 ? original(earlier) : person;
}
