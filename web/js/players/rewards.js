// What a game has just added to each person's town.

import { fill, html } from "../dom.js";
import { t } from "../words.js";
import { followHeadStart } from "./head-starts.js";
import { featName, pennant } from "./pennant.js";
import { nameOf } from "./people.js";
import { peopleAt, resultKey, standingOf, storeResult, withdrawResult } from "./results.js";
import { townDrawing } from "./town.js";

/**
 * Takes any view of a table, however often. For a finished game it answers with an element that
 * shows what was earned once that is known, or with null if nobody from this device played.
 * @param {View} view
 */
export function noteResult(view) {
  followHeadStart(view);
  if (!view.result) {
    // Only with real dice can an ending be undone.
    if (view.dice === "real") withdrawResult(view);
    return null;
  }
  if (!peopleAt(view).length) return null;
  const slot = html("div", { class: "rewards" });
  storeResult(view).then(
    () => fill(slot, rewards(view)),
    () => {}, // The result is fetched again when the table is next opened.
  );
  return slot;
}

/** @param {View} view A finished game, whose result is stored. */
export function rewards(view) {
  return peopleAt(view).map(({ person }) => {
    const result = person.results[resultKey(view)];
    return result ? reward(person, result) : null;
  });
}

/**
 * @param {Person} person
 * @param {GameResult} result
 */
function reward(person, { game, at, won, feats }) {
  const before = standingOf(person, at);
  const fresh = feats.filter((feat) => !before.timesEarned(game, feat));
  if (!won && !fresh.length) return null;
  const who = nameOf(person);
  const names = fresh.map((feat) => featName(game, feat));
  const said = [
    won && t("players.grows", { who }),
    fresh.length > 0 && t("players.new_pennants", { who, count: fresh.length, names }),
  ];
  const label = said.filter(Boolean).join(" ");
  return html(
    "a",
    { class: "reward", href: `#/town/${person.id}`, "aria-label": label, title: label },
    townDrawing(person, { growing: won }),
    fresh.map((feat) => pennant(game, feat, person.burgh)),
  );
}
