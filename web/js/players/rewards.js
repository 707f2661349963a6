// What a game has just added to each person's town.

import { html } from "../dom.js";
import { t } from "../words.js";
import { pennant, featName } from "./pennant.js";
import { nameOf } from "./people.js";
import { peopleAt, resultKey, standingOf } from "./results.js";
import { townDrawing } from "./town.js";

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
