// One file with everything about the device's players. Taking it in only ever adds.

import { lobby } from "../lobby.js";
import { Refusal } from "../refusal.js";
import { showPage } from "../router.js";
import { download } from "../ui/files.js";
import { toast } from "../ui/notify.js";
import { t } from "../words.js";
import { FORMAT, KIND, readBackup, refusal } from "./backup-format.js";
import { company, keepHeadStarts, keptHeadStarts } from "./head-starts.js";
import { lastVariant, noteVariant } from "./last-game.js";
import { chosenLineUp, saveLineUp } from "./line-up.js";
import {
  isPlaceholder,
  nameOf,
  people,
  personWith,
  removePerson,
  sameName,
  savePerson,
} from "./people.js";
import { merged } from "./results.js";

// This limit is more than a browser lets a site store.
const MOST_BYTES = 20_000_000;
const HEAD_BYTES = 200;

export function saveBackup() {
  const variants = lobby.games.flatMap(({ name }) => {
    const last = lastVariant(name);
    return last ? [[name, { rules: last.rules, dice: last.dice }]] : [];
  });
  const content = {
    kind: KIND,
    format: FORMAT,
    players: people().map(({ format, ...person }) => person),
    lineUp: chosenLineUp() ?? [],
    variants: Object.fromEntries(variants),
    headStarts: keptHeadStarts().map(({ table, burghs, ...kept }) => kept),
  };
  const file = new Blob([`${JSON.stringify(content)}\n`], { type: "application/json" });
  download(`${KIND}-${new Date().toISOString().slice(0, 10)}.json`, file);
}

/**
 * A damaged backup also counts, so that the error says it is a damaged backup.
 * @param {File} file
 */
export async function isBackup(file) {
  const text = await file.slice(0, file.size > MOST_BYTES ? HEAD_BYTES : file.size).text();
  return new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);
}

/** @param {File} file */
export async function takeInBackup(file) {
  if (file.size > MOST_BYTES) throw refusal("players.error.damaged");
  const { players, lineUp, variants, headStarts } = readBackup(await file.text());

  const placeholder = people().find(isPlaceholder);
  const idsHere = new Map(players.map((player) => [player.id, idHere(player, players)]));
  const here = (/** @type {string} */ id) => idsHere.get(id) ?? id;
  const stored = players.map((player) => savePerson(mergedPerson(player, here(player.id))));
  if (placeholder && players.length && ![...idsHere.values()].includes(placeholder.id)) {
    removePerson(placeholder.id);
  }
  keepHeadStarts(headStarts.map((kept) => renamed(kept, here)));
  if (!chosenLineUp() && lineUp.length) {
    saveLineUp(lineUp.map(({ kind, person }) => ({ kind, person: person && here(person) })));
  }
  for (const [game, { rules, dice }] of Object.entries(variants)) {
    if (!lastVariant(game)) await noteVariant(game, rules, dice).catch(skipIfRefused);
  }

  await showPage();
  const taken = t("players.taken_in", { count: players.length, names: players.map(nameOf) });
  toast(stored.every(Boolean) ? taken : t("players.error.no_storage"));
}

/** @param {unknown} error */
function skipIfRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/**
 * Someone who was added on each device separately is known by their name and banner.
 * @param {Omit<Person, "format">} player
 * @param {{ id: string }[]} everyone In the file.
 */
function idHere({ id, name, burgh }, everyone) {
  if (personWith(id)) return id;
  const others = people().filter((person) => !everyone.some((one) => one.id === person.id));
  return others.find((person) => person.burgh === burgh && sameName(person.name, name))?.id ?? id;
}

/**
 * @param {Omit<Person, "format">} player
 * @param {string} id
 * @returns {Person}
 */
function mergedPerson(player, id) {
  const own = personWith(id);
  if (!own) return { format: 1, ...player };
  const { name, burgh, changed } = player.changed > own.changed ? player : own;
  const results = merged(own.results, player.results);
  return { ...own, name, burgh, changed, results, rival: own.rival ?? player.rival };
}

/**
 * @param {KeptHeadStart} kept
 * @param {(id: string) => string} here
 */
function renamed(kept, here) {
  const { order, who } = company(kept.who.map((one) => ({ kind: here(one) })));
  return { ...kept, who, steps: order.map((index) => kept.steps[index]) };
}
