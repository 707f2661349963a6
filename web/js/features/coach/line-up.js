// Who sits at an analysis board. It travels in the address, so that a reload keeps it.

import { times } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { firstPerson, lineUp as usualSeats, taken } from "../../players/line-up.js";
import { BURGHS, personWith } from "../../players/people.js";
import { titleOf } from "../../players/portrait.js";
import { seatKind } from "../../table/open-table.js";

/**
 * A part is left out where it would be the usual one. Lists are in seat order.
 * @typedef {{ burghs?: string, seats?: string, names?: string, people?: string }} LineUp
 */

/**
 * @param {Pick<View, "players" | "people">} view
 * @returns {LineUp}
 */
export function lineUpOf({ players, people }) {
  const names = players.map(({ name }) => name);
  return {
    burghs: players.map(({ burgh }) => burgh).join(),
    seats: players.map(seatKind).join(),
    ...(names.some(Boolean) && { names: JSON.stringify(names) }),
    ...(people.some(Boolean) && { people: people.join() }),
  };
}

/**
 * Removes the line-up from an address's query, which then holds only the variant.
 * @param {URLSearchParams} query
 * @returns {LineUp}
 */
export function takeLineUp(query) {
  const keys = ["burghs", "seats", "names", "people"].filter((key) => query.has(key));
  const lineUp = Object.fromEntries(keys.map((key) => [key, query.get(key)]));
  for (const key of keys) query.delete(key);
  return lineUp;
}

/**
 * A list that does not fit the seats, as after a change of rules, gives way to the usual one.
 * @param {LineUp} lineUp
 * @param {number} count
 */
export function seatedPlayers(lineUp, count) {
  /** @type {<Item>(list: Item[]) => Item[]} */
  const fitting = (list) => (list.length === count ? list : []);
  const known = (lineUp.burghs ?? "").split(",").map(Number);
  const burghs = fitting([...new Set(known)].filter((burgh) => BURGHS.includes(burgh)));
  const kinds = fitting(
    (lineUp.seats ?? "").split(",").filter((kind) => kind === "human" || lobby.bots.includes(kind)),
  );
  const names = fitting(readNames(lineUp.names));
  const people = fitting((lineUp.people ?? "").split(","));
  const players = times(count, (index) => ({
    burgh: burghs[index] ?? index + 1,
    kind: kinds.at(index),
    name: names[index] ?? null,
    person: personWith(people[index])?.id,
  }));
  return players.map((player) => ({ ...player, title: titleOf(player, players) }));
}

/**
 * The seats to propose for playing on: those of the game that the position came from, or else
 * this device's usual ones, with a person to move. Each seat keeps the banner that it has here.
 * @param {ReturnType<typeof seatedPlayers>} players
 * @param {number} mover
 * @returns {TakenSeat[]}
 */
export function seatsToPlayOn(players, mover) {
  if (players.every(({ kind }) => kind)) return /** @type {TakenSeat[]} */ (players);
  const seats = usualSeats(players.length);
  const person = firstPerson(seats.map(({ kind }) => kind));
  [seats[person], seats[mover - 1]] = [seats[mover - 1], seats[person]];
  return taken(seats).map((seat, index) => ({ ...seat, burgh: players[index].burgh }));
}

/**
 * @param {string} [text]
 * @returns {(string | null)[]}
 */
function readNames(text = "[]") {
  try {
    return JSON.parse(text).map((/** @type {unknown} */ name) =>
      typeof name === "string" ? [...name].slice(0, lobby.name_length).join("") : null,
    );
  } catch {
    return [];
  }
}
