// Checks a backup file in full before anything is restored from it.

import { lobby } from "../lobby.js";
import { Refusal } from "../refusal.js";
import { BURGHS } from "./people.js";

export const KIND = "torreon-players";
export const FORMAT = 2;
const MOST_FEATS = 12;

/**
 * @typedef {object} BackedUpGame
 * @property {string} source It stays the same through later backups, so no game is restored twice.
 * @property {number} seen
 * @property {boolean} keepEven
 * @property {(string | null)[]} people By seat.
 * @property {object} record The host checks it, when it is restored.
 */

/**
 * @typedef {object} Backup
 * @property {PersonWithResults[]} players
 * @property {Seat[]} lineUp
 * @property {Record<string, Omit<LastVariant, "said">>} variants
 * @property {KeptHeadStart[]} headStarts
 * @property {BackedUpGame[]} [games] Format 1 has none.
 */

/** @typedef {(value: any, path: string) => any} Reader Gives a clean copy, or refuses the file. */

/** @type {(isRight: (value: any) => boolean) => Reader} */
const valid = (isRight) => (value, path) => {
  if (!isRight(value)) throw Refusal.saying("players.error.field", 422, { field: path });
  return value;
};
/** @type {(pattern: RegExp) => Reader} */
const matching = (pattern) => valid((value) => typeof value === "string" && pattern.test(value));
/** @type {(read: Reader) => Reader} */
const optional = (read) => (value, path) =>
  (value ?? undefined) === undefined ? value : read(value, path);

const anObject = valid((value) => value?.constructor === Object);
const flag = valid((value) => typeof value === "boolean");
const count = valid((value) => Number.isSafeInteger(value) && value >= 0);
const word = matching(/^[a-z\d][\w-]{0,39}$/);
const id = matching(/^[\da-f]{16}$/);

/** @type {(read: Reader, most?: number) => Reader} */
const listOf =
  (read, most = Infinity) =>
  (value, path) => {
    valid((list) => Array.isArray(list) && list.length <= most)(value, path);
    return [...value].map((item, index) => read(item, `${path}[${index}]`));
  };

/** @type {(readKey: Reader, read: Reader) => Reader} */
const mapOf = (readKey, read) => (value, path) =>
  Object.fromEntries(
    Object.entries(anObject(value, path)).map(([key, item]) => [
      readKey(key, path),
      read(item, `${path}.${key}`),
    ]),
  );

/** @type {(readers: Record<string, Reader>) => Reader} */
const fields = (readers) => (value, path) => {
  anObject(value, path);
  const read = Object.entries(readers).map(([name, reader]) => [
    name,
    reader(value[name], path ? `${path}.${name}` : name),
  ]);
  return Object.fromEntries(read);
};

const result = fields({
  game: word,
  at: count,
  version: count,
  won: flag,
  feats: listOf(word, MOST_FEATS),
  rivals: listOf(word, BURGHS.length),
});
const player = fields({
  id,
  name: valid((name) => typeof name === "string" && [...name].length <= lobby.name_length),
  burgh: valid((burgh) => BURGHS.includes(burgh)),
  created: count,
  changed: count,
  rival: optional(word),
  sameAs: optional(id),
  results: mapOf(id, result),
});
const headStartFields = fields({
  game: word,
  who: listOf(word, BURGHS.length),
  steps: listOf(count),
  keepEven: flag,
  changed: count,
});
/** @type {Reader} */
const headStart = (value, path) =>
  valid(({ who, steps }) => who.length === steps.length)(headStartFields(value, path), path);
const game = fields({
  source: word,
  seen: count,
  keepEven: flag,
  people: listOf(optional(id), BURGHS.length),
  record: anObject,
});
const backup = fields({
  players: listOf(player),
  lineUp: listOf(fields({ kind: word, person: optional(id) }), BURGHS.length),
  variants: mapOf(word, fields({ rules: anObject, dice: matching(/^(server|real)$/) })),
  headStarts: listOf(headStart),
  games: optional(listOf(game)),
});

/**
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    throw Refusal.saying("players.error.damaged", 422);
  }
  if (content?.format > FORMAT) throw Refusal.saying("players.error.newer", 422);
  fields({ format: valid((format) => format === 1 || format === FORMAT) })(content, "");
  return backup(content, "");
}
