// Copies what releases stored before households into this site's own keys, once.

import { onServer } from "../household.js";
import { allIsSaved, recall, remember, unscopedValues } from "../storage.js";
import { takeInPlayers } from "./backup.js";
import { takeInHeadStart } from "./head-starts.js";
import { saveLineUp } from "./line-up.js";
import { BURGHS, newPerson, people, sameName, savePerson, tidyName } from "./people.js";

const UNCHANGED =
  /^(language|theme|pace|sound|speech|odds|rolling|told|kit)$|^(variant|dice|join|claim)\./;

export function carryOver() {
  if (recall("carried-over")) return;
  const old = unscopedValues();
  /** @param {string} start */
  const family = (start) => [...old].flatMap(([key, one]) => (key.startsWith(start) && one) || []);
  for (const [key, value] of old) {
    const same = /** @type {keyof Stored} */ (key);
    if (UNCHANGED.test(key) && recall(same) === null) remember(same, value);
  }

  // The static site's tables all had one token.
  const tables = family("table.").filter(({ token }) => token && (token !== "device") === onServer);
  const seated = tables.flatMap((table) => Object.values(table.people ?? {}));
  const players = family("player.").filter((person) => person.results);
  takeInPlayers(players, seated);
  for (const kept of old.get("head-starts")?.kept ?? []) takeInHeadStart(kept);
  if (old.get("line-up")) saveLineUp(old.get("line-up").seats);
  if (!old.has("players")) carryOverNames(old.get("seats"), old.get("name"));
  for (const table of tables) carryOverTable(table);
  if (allIsSaved()) remember("carried-over", true);
}

/** @param {any} table */
function carryOverTable({ id, token, seen = 0, source, people: byBurgh, summary }) {
  const over = summary?.over && summary.status?.key !== "saved.left";
  remember(`table.${id}`, { token, people: byBurgh ?? byName(summary?.players ?? []) });
  remember(`game.${id}`, { ...summary, id, seen, over });
  if (source) remember(`source.${id}`, source);
}

/**
 * Someone who joined a table was told that they would play as the player whose name they gave.
 * @param {Player[]} players
 */
function byName(players) {
  const pairs = players.map(({ name, burgh }) => {
    const namesakes = people().filter((person) => name && sameName(person.name, name));
    return [burgh, namesakes.length === 1 ? namesakes[0].id : undefined];
  });
  return Object.fromEntries(pairs);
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
