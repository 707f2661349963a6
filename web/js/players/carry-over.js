// Copies what releases stored before households into this site's own keys, once.

import { onServer } from "../household.js";
import { allIsSaved, recall, remember, unscopedValues } from "../storage.js";
import { importPlayers } from "./backup.js";
import { importHeadStart } from "./head-starts.js";
import { saveLineUp } from "./line-up.js";
import { matchNames } from "./namesakes.js";
import { BURGHS, newPerson, people, sameName, savePerson, tidyName } from "./people.js";

const UNCHANGED =
  /^(language|theme|pace|sound|speech|odds|rolling|told|kit)$|^(variant|dice|join|claim)\./;

// Earlier releases stored presets' names, and their standard Three Towers had the room rule.
const OLD_NAMES = new Map([
  ["three-towers.preset.as-written", "three-towers.preset.standard"],
  ["three-towers.preset.standard", "three-towers.preset.no-dead-ends"],
]);

/** @param {unknown} stored */
function withNewNames(stored) {
  return JSON.parse(JSON.stringify(stored), (_, value) => OLD_NAMES.get(value) ?? value);
}

export function carryOverPreferences() {
  if (recall("carried-over")) return;
  for (const [key, value] of unscopedValues()) {
    const same = /** @type {keyof Stored} */ (key);
    if (UNCHANGED.test(key) && recall(same) === null) remember(same, withNewNames(value));
  }
}

/** Moves what an earlier release stored into the household. It may ask, so it needs the words. */
export async function carryOverHousehold() {
  if (recall("carried-over")) return;
  const old = unscopedValues();
  /** @param {string} start */
  const family = (start) => [...old].flatMap(([key, one]) => (key.startsWith(start) && one) || []);
  // The static site's tables all had one token.
  const tables = family("table.").filter(({ token }) => token && (token !== "device") === onServer);
  const seated = tables.flatMap((table) => Object.values(table.people ?? {}));
  const players = family("player.").filter((person) => person.results);
  importPlayers(players, seated);
  for (const kept of old.get("head-starts")?.kept ?? []) importHeadStart(kept);
  if (old.get("line-up")) saveLineUp(old.get("line-up").seats);
  if (!old.has("players") && !people().length) carryOverNames(old.get("seats"), old.get("name"));

  // Of a game that it had joined, or opened from a file, a browser kept only the names.
  const unknown = tables.filter((table) => !table.people);
  const ids = await matchNames(unknown.flatMap(playersAt).map(({ name }) => name));
  // Another tab may have answered first.
  if (recall("carried-over")) return;
  for (const table of unknown) {
    const seats = playersAt(table).map(({ burgh, name }) => [burgh, ids.get(name)]);
    table.people = Object.fromEntries(seats);
  }
  tables.forEach(carryOverTable);
  if (allIsSaved()) remember("carried-over", true);
}

/**
 * @param {any} table
 * @returns {Player[]}
 */
function playersAt({ summary }) {
  return summary?.players ?? [];
}

/** @param {any} table */
function carryOverTable({ id, token, seen = 0, source, people, summary }) {
  const over = summary?.over && summary.status?.key !== "saved.left";
  remember(`table.${id}`, { token, people, unsent: onServer });
  remember(`game.${id}`, withNewNames({ ...summary, id, seen, over }));
  if (source) remember(`source.${id}`, source);
}

/**
 * The earliest releases kept only the form's seats, and the name last given online.
 * @param {unknown} stored
 * @param {unknown} given
 */
function carryOverNames(stored, given) {
  const earlier = (Array.isArray(stored) ? stored : []).slice(0, BURGHS.length);
  const seats = earlier.map((seat, index) => {
    const kind = String(seat?.kind ?? "human");
    const person = { ...newPerson(), name: tidyName(String(seat?.name ?? "")), burgh: index + 1 };
    if (kind !== "human" || (!person.name && index > 0)) return { kind };
    savePerson(person);
    return { kind, person: person.id };
  });
  // The form kept every seat that it had ever shown, but always opened with two.
  if (seats.length) saveLineUp(seats.slice(0, 2));

  const name = tidyName(String(given ?? ""));
  if (name && !people().some((one) => sameName(one.name, name)))
    savePerson({ ...newPerson(), name });
}
