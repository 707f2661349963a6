// Who is playing: the seats of the next game, whichever game that is.

import { times } from "../dom.js";
import { share } from "../household.js";
import { features, lobby } from "../lobby.js";
import { recall, remember } from "../storage.js";
import { BURGHS, newcomer, people, personWith } from "./people.js";

export const FIRST_RIVAL = "gentle";
export const FEWEST = 2;

/** The kinds of seat that are neither a bot's nor at this device. */
export function otherKinds() {
  return features.flatMap((feature) => feature.seatKinds?.() ?? []);
}

/** @returns {Seat[] | null} Null until someone has chosen. */
export function chosenLineUp() {
  return (recall("own-line-up") ?? recall("line-up"))?.seats ?? null;
}

/**
 * @param {number} [count] By default, as many seats as last time.
 * @returns {Seat[]}
 */
export function lineUp(count) {
  const kinds = ["human", ...lobby.bots, ...otherKinds().map(({ value }) => value)];
  const stored = chosenLineUp() ?? [];
  const ids = stored.map(({ person }) => personWith(person)?.id);
  const everyone = people().length ? people() : [newcomer()];
  const unseated = everyone.filter(({ id }) => !ids.includes(id));
  return times(count ?? Math.max(stored.length, FEWEST), (index) => {
    const [seat, person] = [stored[index], ids[index]];
    const stillThere = !seat?.person || (person && ids.indexOf(person) === index);
    if (seat && kinds.includes(seat.kind) && stillThere) return { kind: seat.kind, person };
    const forPerson = seat ? seat.kind === "human" : index === 0;
    return forPerson ? { kind: "human", person: unseated.shift()?.id } : { kind: FIRST_RIVAL };
  });
}

/**
 * Each device keeps its own, or a child's Play button would start a sibling's game.
 * @param {Seat[]} seats
 */
export function saveLineUp(seats) {
  const chosen = { seats: seats.map(({ kind, person }) => ({ kind, person })) };
  remember("own-line-up", chosen);
  share("line-up", chosen);
}

/**
 * People keep their banners. Other seats, and a person whose banner is taken, get spare ones.
 * @param {Seat[]} seats
 * @returns {TakenSeat[]}
 */
export function taken(seats) {
  const sitters = seats.map(({ person }) => personWith(person));
  const wanted = sitters.map((person) => person?.burgh);
  const free = BURGHS.filter((burgh) => !wanted.includes(burgh));
  return seats.map((seat, index) => {
    const own = wanted.indexOf(wanted[index]) === index ? wanted[index] : undefined;
    return { ...seat, name: sitters[index]?.name || null, burgh: own ?? Number(free.shift()) };
  });
}

/**
 * The index of the first seat that a person has, or 0 if there is none.
 * @param {string[]} kinds
 */
export function firstPerson(kinds) {
  return Math.max(0, kinds.indexOf("human"));
}

/** The first person of the line-up, or else of the household. */
export function leadingPerson() {
  return personWith(lineUp().find(({ person }) => person)?.person) ?? people().at(0);
}

/**
 * The one person and the one bot of a game of two, if that is what it is.
 * @param {Seat[]} seats
 */
export function duelOf(seats) {
  const person = personWith(seats.find((seat) => seat.person)?.person);
  const bot = seats.find(({ kind }) => lobby.bots.includes(kind));
  return seats.length === 2 && person && bot ? { person, bot } : null;
}
