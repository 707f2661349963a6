// Wins and feats. The host records them, one result for each person and game.

import { recallAll } from "../storage.js";
import { idsOf, personWith } from "./people.js";

const KEY_DIGITS = 16;

/**
 * This device's people at a table.
 * @param {Pick<TableView, "people">} view
 */
export function peopleAt({ people }) {
  return people.flatMap((id) => personWith(id) ?? []);
}

/**
 * @param {Person} person
 * @param {View} view
 */
export function resultAt(person, { commitment }) {
  return resultsOf(person).get(commitment.slice(0, KEY_DIGITS));
}

/** @param {Person} person */
function resultsOf(person) {
  const all = idsOf(person.id).flatMap((id) => [...recallAll(`result.${id}.`)]);
  return new Map(all.sort(([, one], [, other]) => one.version - other.version));
}

/**
 * What a person has to show for their games.
 * @param {Person} person
 * @param {number} [before] Counts only the games that ended before this time.
 */
export function standingOf(person, before = Infinity) {
  const results = [...resultsOf(person).values()].filter(({ at }) => at < before);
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
