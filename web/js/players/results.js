// Wins and feats. Python finds them; here they are stored, one result a person and game.

import { heldTable } from "../held-tables.js";
import { transport } from "../transport/index.js";
import { personLike, personWith, savePerson } from "./people.js";

const KEY_DIGITS = 16;

/** @param {View} view */
export function resultKey({ commitment }) {
  return commitment.slice(0, KEY_DIGITS);
}

/**
 * This device's people at a table. They are matched by name if the table stored no ids.
 * @param {View} view
 * @returns {{ seat: number, person: Person }[]}
 */
export function peopleAt({ id, yours, players }) {
  const byBurgh = heldTable(id)?.people;
  const found = yours.flatMap((seat) => {
    const player = players[seat - 1];
    const person = byBurgh ? personWith(byBurgh[player.burgh]) : personLike(player);
    return person ? [{ seat, person }] : [];
  });
  const ids = found.map(({ person }) => person.id);
  return found.filter((_, index) => ids.indexOf(ids[index]) === index);
}

/** @param {View} view A finished game. */
export async function storeResult(view) {
  const key = resultKey(view);
  const known = peopleAt(view).every(
    ({ person }) => person.results[key]?.version >= view.changed_at,
  );
  if (known) return;
  /** @type {Honours} */
  const { seats } = await transport.call(
    "GET",
    `api/tables/${view.id}/honours?number=${view.number}`,
  );
  // The person is read again, since another tab may have written meanwhile.
  for (const { seat, person } of peopleAt(view)) store(person, view, seats[seat - 1]);
}

/**
 * An ending that is undone takes its win and its feats with it.
 * @param {View} view A game in play.
 */
export function withdrawResult(view) {
  for (const { person } of peopleAt(view)) {
    const result = person.results[resultKey(view)];
    if (result?.won || result?.feats.length) store(person, view, { won: false, feats: [] });
  }
}

/**
 * @param {Person} person
 * @param {View} view
 * @param {SeatHonours} honours
 */
function store(person, view, { won, feats }) {
  const rivals = view.players.flatMap(({ bot, stand_in }) => (bot && !stand_in ? [bot] : []));
  const result = { game: view.game, at: Date.now(), version: view.changed_at, won, feats, rivals };
  savePerson({ ...person, results: merged(person.results, { [resultKey(view)]: result }) });
}

/**
 * @param {Person["results"]} own
 * @param {Person["results"]} more
 */
export function merged(own, more) {
  const later = Object.entries(more).filter(
    ([key, { version }]) => !(own[key]?.version >= version),
  );
  return { ...own, ...Object.fromEntries(later) };
}

/**
 * What a person has to show for their games.
 * @param {Person} person
 * @param {number} [before] Counts only the games that ended before this time.
 */
export function standingOf(person, before = Infinity) {
  const results = Object.values(person.results).filter(({ at }) => at < before);
  const wins = results.filter(({ won }) => won);
  return {
    wins: wins.length,
    /** @param {string} level */
    winsAgainst: (level) => wins.filter(({ rivals }) => rivals.includes(level)).length,
    /**
     * @param {string} game
     * @param {string} feat
     */
    timesEarned: (game, feat) =>
      results.filter((result) => result.game === game && result.feats.includes(feat)).length,
  };
}
